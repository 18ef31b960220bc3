//! Target features that later versions of LLVM keep in the module, or take as flags.

use crate::compiler::{Machine, flag_name};
use crate::spellings::{FEATURES, Setting};
use inkwell::attributes::AttributeLoc;
use inkwell::module::{FlagBehavior, Module};
use inkwell::values::AnyValue;
use ldsmith_ir::model::Function;

fn signed(feature: &str, is_on: bool) -> String {
    format!("{}{feature}", if is_on { '+' } else { '-' })
}

/// The features that a module's flags stand for.
pub(crate) fn of_module(module: &Module) -> Vec<String> {
    let is_on = |name| Some(module.get_flag(name)?.print_to_string().to_bytes().ends_with(b" 1"));
    let stated = FEATURES.iter().filter_map(|&(feature, _, setting)| match setting {
        Setting::Mode { module_flag, .. } => Some(signed(feature, is_on(module_flag)?)),
        Setting::ModuleFlag(name) => is_on(name)?.then(|| signed(feature, true)),
        Setting::Attribute(_) => None,
    });
    stated.collect()
}

/// The features that a function's attributes stand for, but for `target-features`.
pub(crate) fn of_function(function: &Function) -> impl Iterator<Item = String> {
    let has = |setting| matches!(setting, Setting::Attribute(name) if function.attributes.contains_key(name));
    FEATURES.iter().filter(move |row| has(row.2)).map(|(feature, ..)| signed(feature, true))
}

/// The feature that a flag such as `-amdgpu-xnack=0` stands for.
pub fn feature_of_flag(flag: &str) -> Option<String> {
    let is_named =
        |setting| matches!(setting, Setting::Mode { llc_flag, .. } if llc_flag == flag_name(flag));
    let (feature, ..) = FEATURES.iter().find(|row| is_named(row.2))?;
    Some(signed(feature, !matches!(flag.split_once('='), Some((_, "0" | "false")))))
}

/// Whether the last mention of the feature turns it on.
fn state_in(list: &str, feature: &str) -> Option<bool> {
    let last = list.rsplit(',').find(|it| it.trim_start_matches(['+', '-']) == feature)?;
    Some(!last.starts_with('-'))
}

/// The machine as this version of LLVM wants it spelled. [`mark`] sees to the features that are
/// left out and get no flag.
pub(crate) fn for_version(machine: &Machine, version: u32) -> Machine {
    let mut own = machine.clone();
    for &(feature, _, setting) in FEATURES.iter().filter(|row| row.1 <= version) {
        if let (Setting::Mode { llc_flag, .. }, Some(is_on)) =
            (setting, state_in(&own.features, feature))
        {
            own.flags.push(format!("-{llc_flag}={}", u8::from(is_on)));
        }
        let others = own.features.split(',').filter(|it| state_in(it, feature).is_none());
        own.features = Vec::from_iter(others).join(",");
    }
    own
}

/// States in the module what `target-features` no longer can. Earlier versions pass over all of it.
pub(crate) fn mark(module: &Module) {
    let context = module.get_context();
    for function in module.get_functions() {
        let own = function.get_string_attribute(AttributeLoc::Function, "target-features");
        let own =
            own.map(|it| it.get_string_value().to_string_lossy().into_owned()).unwrap_or_default();
        for &(feature, _, setting) in FEATURES {
            match (setting, state_in(&own, feature)) {
                (Setting::Attribute(name), Some(true)) => function.add_attribute(
                    AttributeLoc::Function,
                    context.create_string_attribute(name, ""),
                ),
                (Setting::Mode { module_flag: name, .. }, Some(is_on))
                | (Setting::ModuleFlag(name), Some(is_on @ true))
                    if module.get_flag(name).is_none() =>
                {
                    let value = context.i32_type().const_int(is_on.into(), false);
                    module.add_basic_value_flag(name, FlagBehavior::Error, value)
                }
                _ => {}
            }
        }
    }
}
