//! `args!`, `register!` and `type_switch!`.

use gotype::prelude::*;

#[go_interface]
trait Counter {
    fn bump(&mut self) -> u8;
}

#[go_interface]
trait Named {
    fn name(&self) -> String;
}

#[derive(GoType)]
struct Clicks(u8);

#[go_methods]
impl Clicks {
    pub fn bump(&mut self) -> u8 {
        self.0 += 1;
        self.0
    }

    pub fn name(&self) -> String {
        "clicks".into()
    }
}

#[test]
fn args_evaluates_each_operand_once_and_in_order() {
    let (mut clicks, mut out, list) = (Clicks(0), 0i8, vec![1u8]);
    let all = args![
        clicks.bump(),
        clicks.bump(),
        "text",
        &list,
        &mut out,
        Any::nil(),
        value_of(&1.5f32),
    ];
    assert_eq!(
        (all[0].downcast_ref(), all[1].downcast_ref()),
        (Some(&1u8), Some(&2u8))
    );
    assert_eq!(all[2].downcast_ref::<str>(), Some("text"));
    assert_eq!(all[3].downcast_ref(), Some(&list));
    assert_eq!(all[4].ty(), Type::of::<i8>().pointer_to());
    assert!(all[5].is_nil());
    assert_eq!(all[6].downcast_ref(), Some(&1.5f32));
    assert_eq!(args![].len(), 0);
}

#[test]
fn register_takes_lists_and_works_inside_a_function() {
    #[derive(GoType)]
    struct Listed<T, const N: usize>(pub [T; N]);
    gotype::register!(Listed<u8, 1>, Listed<bool, 2>,);
    gotype::register!(Listed<u8, 1>);

    assert_eq!(
        Type::lookup("Listed<bool, 2>").unwrap(),
        Type::of::<Listed<bool, 2>>()
    );
    assert_eq!(
        Type::all()
            .filter(|ty| *ty == Type::of::<Listed<u8, 1>>())
            .count(),
        1
    );
    assert_eq!(
        Type::lookup("Listed<u8, 2>").unwrap_err().kind(),
        ErrorKind::NotFound
    );
}

fn describe(any: Any<'_>) -> String {
    type_switch!(any, {
        nil => { "nil".into() }
        (a, b): (u8, u8) => { format!("pair {a} {b}") }
        _: bool => "bool".into(),
        list: Vec<Option<u8>> => { format!("list of {}", list.len()) },
        mut counter: dyn Counter => { format!("count {}", counter.bump()) }
        named: dyn self::Named => named.name(),
        _: Clicks => unreachable!("an earlier arm matches"),
        other => { other.ty().to_string() }
    })
}

#[test]
fn the_first_arm_that_matches_runs() {
    assert_eq!(describe(Any::nil()), "nil");
    assert_eq!(describe(Any::new((1u8, 2u8))), "pair 1 2");
    assert_eq!(describe(Any::from(&true)), "bool");
    assert_eq!(describe(Any::new(vec![None::<u8>])), "list of 1");
    assert_eq!(describe(Any::from(&mut Clicks(4))), "count 5");
    assert_eq!(describe(Any::new(Clicks(4))), "clicks");
    assert_eq!(describe(Any::new('x')), "char");
}

#[test]
fn arms_see_the_callers_names_and_control_its_loop() {
    let (mut any, mut evaluated) = (0, 0);
    for operand in args![1u8, Clicks(0), 2u8, "stop", 4u8] {
        let subject = || {
            evaluated += 1;
            operand
        };
        let n = type_switch!({ subject }(), {
            n: u8 => *n,
            _: dyn Named => continue,
            _ => break,
        });
        any += n;
    }
    assert_eq!((any, evaluated), (3, 4));
}
