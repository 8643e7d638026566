use crate::run::{example, run};

#[test]
fn each_field_gets_the_service_that_satisfies_it() {
    assert_eq!(
        run(&mut example("inject"), "").success(),
        "To ada@example.com: Good morning, and welcome\n"
    );
}
