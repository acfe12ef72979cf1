//! Any bytes as `settings.toml`.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| tanchi_fuzz::check_settings(bytes));
