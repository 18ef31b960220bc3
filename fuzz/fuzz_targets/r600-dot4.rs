#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ldsmith_campaign::fuzz_target(Some("r600-dot4"), bytes));
