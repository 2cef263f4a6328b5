//! Makes the peak of a C or C++ program on Linux include the memory that it only reads.
//!
//! Windows counts a page from its first read, and Linux only from its first write. So at exit, the
//! counter writes one byte back to each page that has been read. Page faults would give no true
//! count, since a page that is read and then written has two.

use super::compiler::Call;
use crate::Result;

/// It maps its own memory when the program has ended. Static data would lie behind the user's last
/// global and hide an overrun, the heap may be damaged, and the stack may be nearly full.
/// It calls the system only through `SYSTEM_NAMES`, because `open` or `read` may be the user's.
pub const COUNTER: &str = r#"#ifdef __linux__
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#ifndef SYS_mmap2
#define SYS_mmap2 SYS_mmap
#endif
#define CURRENT_FOLDER (-100L)
#define NO_HUGE_PAGES 41L
#define READ_AND_WRITE 3L
#define PRIVATE_ZEROS 0x22L
#define BATCH 4096
long our_call(long, ...) __asm__("syscall");
int our_page_size(void) __asm__("getpagesize");
struct our_memory { char untouched[1 << 16], maps[1 << 16], presence[BATCH]; };

/* With huge pages, one byte would count as 2 MB. */
__attribute__((constructor(101))) static void our_start(void) {
    our_call(SYS_prctl, NO_HUGE_PAGES, 1L, 0L, 0L, 0L);
}

static void our_write_back(size_t start, size_t end, char *presence) {
    size_t page = our_page_size(), count, at;
    for (; start < end; start += count * page) {
        count = (end - start) / page < BATCH ? (end - start) / page : BATCH;
        if (our_call(SYS_mincore, start, count * page, presence)) return;
        for (at = 0; at < count; at++) {
            volatile char *byte = (volatile char *)(start + at * page);
            if (presence[at] & 1) *byte = *byte;
        }
    }
}

__attribute__((destructor(101))) static void our_end(void) {
    struct our_memory *own = (struct our_memory *)our_call(
        SYS_mmap2, 0L, sizeof *own, READ_AND_WRITE, PRIVATE_ZEROS, -1L, 0L);
    unsigned long start, end, inode, size = 0;
    long file, got;
    char mode[5], *line;
    if ((long)own == -1) return;
    /* gVisor calls every page present, so nothing can be counted there. */
    if (our_call(SYS_mincore, own->untouched, 1L, own->presence) || own->presence[0] & 1) return;
    file = our_call(SYS_openat, CURRENT_FOLDER, "/proc/self/maps", 0L);
    while ((got = our_call(SYS_read, file, own->maps + size, sizeof own->maps - 1 - size)) > 0) size += got;
    line = own->maps;
    while (sscanf(line, "%lx-%lx %4s %*s %*s %lu", &start, &end, mode, &inode) == 4) {
        if (mode[1] == 'w' && !inode) our_write_back(start, end, own->presence);
        line += 1 + strcspn(line + 1, "\n");
    }
}
#endif
"#;
/// A global of the user's with one of these names gets another.
const SYSTEM_NAMES: [&str; 2] = ["syscall", "getpagesize"];

/// The call, with the counter as one more file to build.
pub fn with_counter(call: &Call) -> Result<Call> {
    let file = counter_file_name(call);
    call.add_file(&file, COUNTER)?;
    let mut call = call.with(&file);
    let renamed = SYSTEM_NAMES.map(|name| format!("-D{name}=users_{name}"));
    call.flags.extend(renamed);
    Ok(call)
}

/// It ends as the user's file does, so that both are built as one language.
pub fn counter_file_name(call: &Call) -> String {
    call.copy.replace("main", "pages")
}
