//! Any lines as a room's messages, in both directions.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| tanchi_fuzz::check_room(bytes));
