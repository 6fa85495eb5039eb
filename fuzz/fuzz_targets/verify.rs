#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    popstar_fuzz::check_run(text);
});
