//! Stand-ins for std's allocator and panic machinery, which would add a third to the script.

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(debug_assertions)]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn print_error(message: &str);
}

/// A release leaves the messages out, and with them all of `core::fmt`.
#[panic_handler]
fn trap(_panic: &core::panic::PanicInfo) -> ! {
    #[cfg(debug_assertions)]
    print_error(&alloc::format!("{_panic}"));
    core::arch::wasm32::unreachable()
}
