//! A [`Handle`] as a live object in the scripts of rhai 1.
//!
//! ```
//! use std::sync::{Arc, RwLock};
//! use gotype::{GoType, Handle};
//!
//! #[derive(GoType)]
//! struct Player {
//!     pub lives: u8,
//! }
//!
//! let player = Arc::new(RwLock::new(Player { lives: 3 }));
//! let mut engine = rhai::Engine::new();
//! gotype_bridges::rhai::register(&mut engine);
//! let mut scope = rhai::Scope::new();
//! scope.push_dynamic("player", gotype_bridges::rhai::value(Handle::new(player.clone())));
//!
//! engine.run_with_scope(&mut scope, "player.lives -= 1")?;
//! assert_eq!(player.read().unwrap().lives, 2);
//! assert!(engine.run_with_scope(&mut scope, "player.lives = 300").is_err());
//! # Ok::<(), Box<rhai::EvalAltResult>>(())
//! ```

mod convert;
mod methods;
mod object;

use gotype::Handle;
use rhai::{Dynamic, Engine, EvalAltResult};

use self::object::Reflected;
use crate::live::resolve;

type ScriptResult<T> = Result<T, Box<EvalAltResult>>;

/// The methods that rhai defines for every type, or calls as plain functions. They are registered
/// by name, since rhai would never report them as missing. Each has its number of arguments.
const REGISTERED_METHODS: [(&str, usize); 4] =
    [("tag", 0), ("take", 0), ("set_tag", 1), ("contains", 1)];

/// Teaches an engine to use the objects that [`value`] makes, whatever their types.
///
/// Methods are found through the engine's `on_missing_function` callback. An engine has only one,
/// so this replaces any that was set before, and one that is set afterwards turns methods off.
///
/// [`value`] has an example.
pub fn register(engine: &mut Engine) {
    engine
        .register_type_with_name::<Reflected>("Reflected")
        .register_iterator_result::<Reflected, Dynamic>()
        .register_fn("to_string", |this: Reflected| this.to_string())
        .register_fn("to_debug", |this: Reflected| this.to_string());

    // Rhai tries a string index for any property that has no getter or setter of its own.
    engine.register_indexer_get(
        |this: &mut Reflected, key: Dynamic| -> ScriptResult<Dynamic> {
            this.get(key).map_err(to_error)
        },
    );
    engine.register_indexer_set(
        |this: &mut Reflected, key: Dynamic, new: Dynamic| -> ScriptResult<()> {
            this.set(key, &new).map_err(to_error)
        },
    );
    // Every value has the property `tag`, which would hide a field of that name.
    engine.register_get("tag", |this: &mut Reflected| -> ScriptResult<Dynamic> {
        this.get("tag".into()).map_err(to_error)
    });
    engine.register_set(
        "tag",
        |this: &mut Reflected, new: Dynamic| -> ScriptResult<()> {
            this.set("tag".into(), &new).map_err(to_error)
        },
    );

    for (name, count) in REGISTERED_METHODS {
        if count == 0 {
            engine.register_fn(name, move |this: Reflected| call(&this, name, &[]));
        } else {
            engine.register_fn(name, move |this: Reflected, argument: Dynamic| {
                call(&this, name, &[argument])
            });
        }
    }
    #[allow(deprecated, reason = "rhai marks its volatile API in this way")]
    engine.on_missing_function(|name, arguments, is_method_call, _| {
        let Some((first, rest)) = arguments.split_first() else {
            return Ok(None);
        };
        // Rhai also comes here when a registered function has failed. That must not run twice.
        if !is_method_call || REGISTERED_METHODS.contains(&(name, rest.len())) {
            return Ok(None);
        }
        let Some(this) = convert::reflected(first) else {
            return Ok(None);
        };
        let rest: Vec<_> = rest.iter().map(|value| value.flatten_clone()).collect();
        call(&this, name, &rest).map(Some)
    });
}

/// The place that `handle` names, as a script's value. The engine must be [registered](register).
///
/// A script reads, assigns, indexes and iterates the place itself, and calls its exported methods.
/// Unexported and redacted fields do not exist for it. A handle to a number or to text gives a
/// copy of that.
///
/// A place that cannot be read, such as one in a poisoned lock, fails the script that uses it.
///
/// ```
/// use std::sync::{Arc, Mutex};
///
/// let mut engine = rhai::Engine::new();
/// gotype_bridges::rhai::register(&mut engine);
///
/// let ports = Arc::new(Mutex::new(vec![80u16]));
/// let mut scope = rhai::Scope::new();
/// scope.push_dynamic("ports", gotype_bridges::rhai::value(gotype::Handle::new(ports.clone())));
/// engine.run_with_scope(&mut scope, "ports.push(443)")?;
/// assert_eq!(*ports.lock().unwrap(), [80, 443]);
/// # Ok::<(), Box<rhai::EvalAltResult>>(())
/// ```
pub fn value(handle: Handle) -> Dynamic {
    resolve(handle).unwrap_or_else(|error| Dynamic::from(Reflected::unreadable(error)))
}

fn call(this: &Reflected, name: &str, arguments: &[Dynamic]) -> ScriptResult<Dynamic> {
    methods::call(this, name, arguments).map_err(to_error)
}

#[cold]
fn to_error(error: gotype::Error) -> Box<EvalAltResult> {
    error.to_string().into()
}
