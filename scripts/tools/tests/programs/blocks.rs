//! Takes, grows, shrinks and frees blocks at random, and checks each one's place and bytes.

use std::alloc::{alloc, alloc_zeroed, dealloc, realloc, Layout};
use std::hint::black_box;
use std::slice::from_raw_parts_mut;

struct Random(u32);

impl Random {
    fn below(&mut self, end: usize) -> usize {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (self.0 >> 8) as usize % end
    }

    /// Small ones are the most common, and a few are as large as 512 KB.
    fn size(&mut self) -> usize {
        let most_bits = if self.below(16) == 0 { 20 } else { 13 };
        let bits = self.below(most_bits);
        1 + self.below(1 << bits)
    }
}

/// Some of its bytes stay zero, as in a table that is hardly used.
struct Block {
    bytes: &'static mut [u8],
    layout: Layout,
    mark: u8,
    stride: usize,
}

impl Block {
    fn holds_its_bytes(&self, count: usize) -> bool {
        let mut pieces = self.bytes[..count].chunks(self.stride);
        pieces.all(|piece| piece[0] == self.mark && piece[1..].iter().all(|&byte| byte == 0))
    }

    fn fill(&mut self) {
        self.bytes.fill(0);
        let marked = self.bytes.iter_mut().step_by(self.stride);
        marked.for_each(|byte| *byte = self.mark);
    }

    fn overlaps(&self, other: &Block) -> bool {
        let [a, b] = [self, other].map(|block| block.bytes.as_ptr_range());
        a.start < b.end && b.start < a.end
    }
}

fn take(random: &mut Random) -> Block {
    let align = [1, 8, 16, 1 << random.below(13)][random.below(4)];
    let layout = Layout::from_size_align(random.size(), align).unwrap();
    let wants_zeros = random.below(2) == 0;
    // SAFETY: the size is not 0, and only zeroed bytes are read before `fill`.
    let bytes = unsafe {
        let start = if wants_zeros {
            alloc_zeroed(layout)
        } else {
            alloc(layout)
        };
        from_raw_parts_mut(black_box(start), layout.size())
    };
    assert!(!wants_zeros || bytes.iter().all(|&byte| byte == 0));
    let (mark, stride) = (1 + random.below(255) as u8, [1, 1, 1031][random.below(3)]);
    Block {
        bytes,
        layout,
        mark,
        stride,
    }
}

fn resize(mut block: Block, random: &mut Random) -> Block {
    let old = block.layout.size();
    let size = [old / 2 + 1, old + 16, old + old / 2, random.size()][random.below(4)];
    // SAFETY: the block has this layout, and the size is not 0.
    block.bytes = unsafe {
        let start = realloc(block.bytes.as_mut_ptr(), block.layout, size);
        from_raw_parts_mut(black_box(start), size)
    };
    block.layout = Layout::from_size_align(size, block.layout.align()).unwrap();
    assert!(block.holds_its_bytes(old.min(size)));
    block
}

fn main() {
    let (mut random, mut blocks, mut total) = (Random(7), Vec::<Block>::new(), 0u64);
    for step in 0..20_000 {
        // The count of blocks rises and falls, so that the heap does too.
        let wanted = [300, 2][step / 1000 % 2];
        let mut block = if blocks.len() <= random.below(2 * wanted) {
            take(&mut random)
        } else {
            let block = blocks.swap_remove(random.below(blocks.len()));
            assert!(block.holds_its_bytes(block.layout.size()));
            if random.below(2) == 0 {
                // SAFETY: the block has this layout.
                unsafe { dealloc(block.bytes.as_mut_ptr(), block.layout) };
                continue;
            }
            resize(block, &mut random)
        };
        assert!(block.bytes.as_ptr() as usize & (block.layout.align() - 1) == 0);
        assert!(!blocks.iter().any(|other| block.overlaps(other)));
        block.fill();
        total += block.layout.size() as u64;
        blocks.push(block);
    }
    println!("{total}");
}
