#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ldsmith_campaign::fuzz_target(Some("frames"), bytes));
