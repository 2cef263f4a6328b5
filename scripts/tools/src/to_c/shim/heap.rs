//! The allocator. The heap grows upwards, towards the stack, and shrinks again.
//!
//! A small block is kept for the next request of its size. Large free blocks are listed by
//! address and joined to their neighbours, and the last block grows in place.

use crate::c::grow;
use core::alloc::{GlobalAlloc, Layout};
use core::ptr::{addr_of_mut, copy_nonoverlapping, null_mut};

const ALIGN: usize = 16;
const SMALL: usize = 1024;

/// The start of a free block.
struct Free {
    next: *mut Free,
    size: usize,
}

static mut SMALL_BLOCKS: [*mut Free; SMALL / ALIGN + 1] = [null_mut(); SMALL / ALIGN + 1];
static mut LARGE_BLOCKS: *mut Free = null_mut();

struct Heap;

#[global_allocator]
static HEAP: Heap = Heap;

fn rounded(size: usize) -> usize {
    (size + ALIGN - 1) & !(ALIGN - 1)
}

unsafe fn small_list(size: usize) -> *mut *mut Free {
    addr_of_mut!(SMALL_BLOCKS)
        .cast::<*mut Free>()
        .add(size / ALIGN)
}

unsafe fn end(block: *mut Free) -> *mut Free {
    block.cast::<u8>().add((*block).size).cast()
}

#[inline(never)]
unsafe fn take(size: usize) -> *mut u8 {
    if size <= SMALL && !(*small_list(size)).is_null() {
        let block = *small_list(size);
        *small_list(size) = (*block).next;
        return block.cast();
    }
    let mut link = addr_of_mut!(LARGE_BLOCKS);
    while let Some(block) = (*link).as_mut() {
        if block.size >= size {
            block.size -= size;
            if block.size == 0 {
                *link = block.next;
            }
            return end(block).cast();
        }
        link = &mut block.next;
    }
    grow(size as isize)
}

#[inline(never)]
unsafe fn give_back(mut block: *mut Free, size: usize) {
    (*block).size = size;
    let mut link = if size <= SMALL {
        small_list(size)
    } else {
        addr_of_mut!(LARGE_BLOCKS)
    };
    while size > SMALL && !(*link).is_null() && *link <= end(block) {
        let other = *link;
        if end(other) < block {
            link = &mut (*other).next;
        } else {
            *link = (*other).next;
            let joined = (*block).size + (*other).size;
            block = block.min(other);
            (*block).size = joined;
        }
    }
    if size > SMALL && end(block) == grow(0).cast() {
        grow(-((*block).size as isize));
    } else {
        (*block).next = *link;
        *link = block;
    }
}

// SAFETY: there is one thread. Blocks are disjoint, start at multiples of ALIGN, and have
// room for a `Free`.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // A wider alignment is rare, so the bytes around such a block are not used again.
        let spare = layout.align().saturating_sub(ALIGN);
        let block = take(rounded(layout.size()) + spare);
        block.add((block as usize).wrapping_neg() & spare)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        give_back(block.cast(), rounded(layout.size()));
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let (old, new) = (rounded(layout.size()), rounded(size));
        if new > SMALL && block.add(old) == grow(0) {
            grow(new.wrapping_sub(old) as isize);
            return block;
        }
        let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
        copy_nonoverlapping(block, moved, old.min(new));
        give_back(block.cast(), old);
        moved
    }
}
