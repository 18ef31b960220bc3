#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    ldsmith_trust::readers::r600(bytes);
});
