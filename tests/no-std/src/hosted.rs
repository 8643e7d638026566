//! Runs the checks on Linux, with the C library in the place of a board's support package.

#![no_std]
#![no_main]

extern crate alloc;

use core::alloc::{GlobalAlloc, Layout};

#[link(name = "c")]
unsafe extern "C" {
    safe fn abort() -> !;
    safe fn memalign(align: usize, size: usize) -> *mut u8;
    fn free(memory: *mut u8);
    fn write(file: i32, bytes: *const u8, len: usize) -> isize;
}

struct Malloc;

// SAFETY: `memalign` gives null, or memory of that size and alignment until it is freed.
unsafe impl GlobalAlloc for Malloc {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        memalign(layout.align(), layout.size())
    }

    unsafe fn dealloc(&self, memory: *mut u8, _: Layout) {
        // SAFETY: the caller had it from `alloc`.
        unsafe { free(memory) }
    }
}

#[global_allocator]
static ALLOCATOR: Malloc = Malloc;

#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    let message = alloc::format!("{info}\n");
    // SAFETY: the message has that many bytes.
    unsafe { write(2, message.as_ptr(), message.len()) };
    abort()
}

// The prebuilt `alloc` names these two, though nothing unwinds here.
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() {}

#[unsafe(no_mangle)]
extern "C" fn _Unwind_Resume() -> ! {
    abort()
}

#[unsafe(no_mangle)]
extern "C" fn main() -> i32 {
    no_std::check().unwrap();
    0
}
