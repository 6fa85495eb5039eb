#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    popstar_fuzz::check_pack(bytes);
});
