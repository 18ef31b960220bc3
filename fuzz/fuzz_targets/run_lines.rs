#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    ldsmith_trust::readers::run_lines(bytes);
});
