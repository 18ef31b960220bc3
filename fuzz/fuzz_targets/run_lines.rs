#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| _ = ldsmith_trust::readers::run_lines(bytes));
