//! The allocator. The heap grows upwards, towards the stack, and shrinks again.
//!
//! A block that is in use has no header. A free block is joined to its free neighbours, and is
//! listed by size. A small block first waits for a request of its own size, because that is
//! quicker. So each block costs a bounded time, however many there are.
//!
//! A short block that stays must not lie between large ones. It would keep their holes apart, and
//! a program whose rows grow could then use none of them again. So a block of up to 4 KB takes a
//! short hole, or else it is cut from the pool: one stretch that counts as in use, and so joins no
//! neighbour. The first pool comes before any other block.
//!
//! The C keeps a mark at both ends of each listed block, and a mark does not say which end it is.
//! But listed blocks never touch. So after a block that is not listed, a mark is a start, and
//! before such a block, it is an end.
//!
//! Each `#[inline(never)]` keeps the C short, by having one copy of a function.

use crate::c::{flip_mark, heap_end, is_marked, move_heap_end, stack_floor};
use core::alloc::{GlobalAlloc, Layout};
use core::hint::unreachable_unchecked;
use core::ptr::{addr_of_mut, copy, write_bytes};

/// Every size and address is a multiple of this. They fit a `u32`, however wide `usize` is.
const UNIT: u32 = 16;
/// More than any memory limit, and small enough to add to an address.
const TOO_LARGE: usize = 1 << 31;
const SMALL: u32 = 256;
/// The waiting blocks are joined once this many bytes have been freed or are wanted.
const PATIENCE: u32 = 1 << 15;
/// The largest block that is cut from the pool. A hole is short if its class is no higher.
const POOLED: u32 = UNIT << POOLED_CLASS;
const POOLED_CLASS: u32 = 8;
const LARGEST_POOL: u32 = 1 << 18;

/// The first unit of a free block. The last unit has the size too.
#[repr(C)]
struct Free {
    next: u32,
    previous: u32,
    class: u32,
    size: u32,
}

/// By size in bytes, the first of the small blocks that wait. Each has only its `next`, and no marks.
static mut WAITING: [u32; SMALL as usize + 1] = [0; SMALL as usize + 1];
/// By class, a block in the ring of free blocks. Class c has 2^c units or more, but not twice that.
static mut RINGS: [u32; CLASSES as usize] = [0; CLASSES as usize];
const CLASSES: u32 = 27;
/// The bytes freed since the waiting blocks were last joined.
static mut FREED: u32 = 0;
/// What is left of the pool. It is empty only at the start.
static mut POOL: u32 = 0;
static mut POOL_END: u32 = 0;
/// The heap has never gone past this address.
static mut HIGHEST: u32 = 0;

struct Heap;

#[global_allocator]
static HEAP: Heap = Heap;

fn pointer(address: u32) -> *mut u8 {
    address as usize as *mut u8
}

unsafe fn at(block: u32) -> &'static mut Free {
    &mut *pointer(block).cast()
}

unsafe fn waiting(size: u32) -> &'static mut u32 {
    &mut *addr_of_mut!(WAITING).cast::<u32>().add(size as usize)
}

unsafe fn ring(class: u32) -> &'static mut u32 {
    &mut *addr_of_mut!(RINGS).cast::<u32>().add(class as usize)
}

/// A 32-bit `Layout` stays below `TOO_LARGE` by itself.
fn narrowed(size: usize) -> u32 {
    match usize::BITS {
        32 => size as u32,
        _ => size.min(TOO_LARGE) as u32,
    }
}

fn rounded(size: u32) -> u32 {
    (size + UNIT - 1) & !(UNIT - 1)
}

/// `ilog2` would bring the helper `Clz` into all C that has a heap.
fn class_of(size: u32) -> u32 {
    let mut class = 0;
    while size >> class >= 2 * UNIT {
        class += 1;
    }
    class
}

/// Lists a free block, and marks both its ends. No other free block may touch it.
#[inline(never)]
unsafe fn list(block: u32, size: u32) {
    let class = class_of(size);
    let (next, previous) = match *ring(class) {
        0 => (block, block),
        first => (first, at(first).previous),
    };
    *at(block) = Free {
        next,
        previous,
        class,
        size,
    };
    at(block + size - UNIT).size = size;
    (at(previous).next, at(next).previous) = (block, block);
    *ring(class) = block;
    flip_mark(block);
    flip_mark(block + size);
}

/// Takes any free block that starts here off its list. Gives its end, or else `block`.
/// Call it only where no listed block ends.
#[inline(never)]
unsafe fn unlist(block: u32) -> u32 {
    if !is_marked(block) {
        return block;
    }
    let Free {
        next,
        previous,
        class,
        size,
    } = *at(block);
    (at(previous).next, at(next).previous) = (next, previous);
    *ring(class) = if next == block { 0 } else { next };
    flip_mark(block);
    flip_mark(block + size);
    block + size
}

/// The size of the free block that ends here, or 0. Call it only where no listed block starts.
#[inline(never)]
unsafe fn hole_before(end: u32) -> u32 {
    match is_marked(end) {
        true => at(end - UNIT).size,
        false => 0,
    }
}

/// Takes that block off its list. Gives its start, or else `end`. The same rule holds for the call.
unsafe fn unlist_before(end: u32) -> u32 {
    let start = end - hole_before(end);
    unlist(start);
    start
}

/// Frees the memory from `cut` to `end`, which no free block may touch.
/// If `end` is the end of the heap, `cut` becomes that, so the heap may also grow.
#[inline(never)]
unsafe fn trim_or_grow(cut: u32, end: u32) {
    if end == heap_end() {
        move_heap_end(cut);
        HIGHEST = HIGHEST.max(cut);
    } else if cut < end {
        list(cut, end - cut);
    }
}

#[inline(never)]
unsafe fn join(block: u32, size: u32) {
    trim_or_grow(unlist_before(block), unlist(block + size));
}

unsafe fn join_waiting() {
    FREED = 0;
    let mut size = SMALL;
    while size > 0 {
        match *waiting(size) {
            0 => size -= UNIT,
            block => {
                *waiting(size) = at(block).next;
                join(block, size);
            }
        }
    }
}

#[inline(never)]
unsafe fn give_back(block: u32, size: u32) {
    let size = rounded(size);
    FREED += size;
    if size <= SMALL {
        at(block).next = *waiting(size);
        *waiting(size) = block;
    } else if block + size == POOL && POOL_END - block <= LARGEST_POOL {
        // This is quicker than a listing, for a block that was only just cut.
        POOL = block;
    } else {
        join(block, size);
    }
}

/// A listed block that may serve this size, or else the end of the heap.
#[inline(never)]
unsafe fn find(size: u32) -> u32 {
    let last = if size <= POOLED {
        POOLED_CLASS
    } else {
        CLASSES - 1
    };
    let mut class = class_of(size);
    while class <= last {
        let block = *ring(class);
        if block != 0 {
            if at(block).size >= size {
                return block;
            }
            // The next request looks at another block, so short ones hide no other for ever.
            *ring(class) = at(block).next;
        }
        class += 1;
    }
    heap_end()
}

unsafe fn needs_no_fresh_memory(size: u32) -> bool {
    size <= POOLED || find(size) != heap_end()
}

/// Frees the rest of the pool, and takes the next from a hole or from fresh memory. Insisting on
/// the largest size would leave smaller holes unused.
unsafe fn renew_pool() {
    join(POOL, POOL_END - POOL);
    let start = find(2 * POOLED);
    let end = unlist(start);
    (POOL, POOL_END) = (start, start + LARGEST_POOL);
    if start < end {
        POOL_END = POOL_END.min(end);
    }
    trim_or_grow(POOL_END, end);
}

#[inline(never)]
unsafe fn take(size: usize) -> u32 {
    let size = rounded(narrowed(size));
    if size <= SMALL && *waiting(size) != 0 {
        let block = *waiting(size);
        *waiting(size) = at(block).next;
        return block;
    }
    if FREED + size > PATIENCE {
        join_waiting();
    }
    if POOL_END <= POOL + POOLED {
        renew_pool();
    }
    let block = find(size);
    if size <= POOLED && block == heap_end() {
        POOL += size;
        return POOL - size;
    }
    trim_or_grow(block + size, unlist(block));
    block
}

unsafe fn clear(from: u32, to: u32) {
    write_bytes(pointer(from), 0, to.saturating_sub(from) as usize);
}

/// Memory that neither the heap nor the stack has reached is zero. It is not even read, because
/// Windows counts a page as used from its first read.
#[inline(never)]
unsafe fn take_zeroed(size: usize) -> u32 {
    let highest = HIGHEST;
    let block = take(size);
    let end = block + size as u32;
    clear(block, end.min(highest));
    clear(block.max(stack_floor()), end);
    block
}

/// For a wide alignment, this takes more than enough and gives both ends back.
unsafe fn aligned(layout: Layout, take: unsafe fn(usize) -> u32) -> *mut u8 {
    let spare = layout.align().saturating_sub(UNIT as usize) as u32;
    let start = take(layout.size() + spare as usize);
    let before = start.wrapping_neg() & spare;
    if before > 0 {
        give_back(start, before);
    }
    if before < spare {
        give_back(
            start + before + rounded(layout.size() as u32),
            spare - before,
        );
    }
    never_null(start + before)
}

/// This spares each caller its check for null.
unsafe fn never_null(block: u32) -> *mut u8 {
    if block == 0 {
        unreachable_unchecked();
    }
    pointer(block)
}

// SAFETY: there is one thread. Blocks are disjoint, start at multiples of UNIT, and have
// room for a `Free`.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        aligned(layout, take)
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        aligned(layout, take_zeroed)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        give_back(block as u32, layout.size() as u32);
    }

    /// A large block stays where it is, or slides down, if its free neighbours give it room.
    /// A copy touches every page, even of a table that is hardly used. So a block that can stay
    /// slides only if that spares more new memory than half of the bytes that it copies.
    ///
    /// A block that shrinks to an eighth would split the large hole that it leaves. So it moves,
    /// if the pool or another hole can take it. In fresh memory, or in the hole just after it,
    /// it would keep its old place from growing. So that hole is taken off its list first.
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let (old, kept) = (block as u32, layout.size().min(size) as u32);
        let (mut start, mut end) = (old, old + rounded(layout.size() as u32));
        if size > SMALL as usize && layout.align() <= UNIT as usize {
            end = unlist(end);
            let wanted = rounded(narrowed(size));
            let is_last = end == heap_end();
            let fits = |start| start + wanted <= end || is_last;
            let spared = hole_before(start).min(wanted - kept);
            if !fits(start) || spared > kept / 2 {
                start = unlist_before(start);
            }
            let leaves = size <= layout.size() / 8 && needs_no_fresh_memory(wanted);
            if fits(start) && !leaves {
                if start != old {
                    copy(block, pointer(start), kept as usize);
                }
                trim_or_grow(start + wanted, end);
                return never_null(start);
            }
        }
        let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
        copy(block, moved, kept as usize);
        give_back(start, end - start);
        moved
    }
}
