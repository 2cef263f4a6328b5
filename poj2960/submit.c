/* POJ 2960 (HDU 1536), S-Nim.

A move takes s beads from one heap, for some s in a set S. The player who
cannot move loses.

Input: cases `k s1 .. sk`, then m, then m positions `l h1 .. hl`, until `0` or
the end of the input. k may be up to 255, and a heap up to 1,000,000.
Output: one line per case, with `W` or `L` for the first player in each position.

The Grundy value of a heap is the least value that no move from it reaches.
A position is lost exactly when the XOR of its heaps' values is 0. With few
moves, we work out the values from that definition, heap by heap. That is the
whole solution. With many moves, a sieve finds the same values faster.

Cost: n * k steps per case by the definition, for n heaps. The sieve takes at
most about n * (16 + k * v / 64), for v values.

const LARGEST_HEAP: u64 = 1_000_000;
/// No Grundy value is above the count of moves, so with this limit it fits a byte.
const MOST_MOVES: u64 = 255;
/// Up to this many moves, the definition is faster than the sieve.
const FEW_MOVES: usize = 8;

/// A set of moves, and the Grundy values worked out for it so far.
#[derive(Default)]
struct Game {
    /// In ascending order.
    moves: Vec<usize>,
    values: Vec<u8>,
}

impl Game {
    fn allow(&mut self, beads: u64) {
        assert!(self.moves.len() < MOST_MOVES as usize, "too many moves");
        if beads <= LARGEST_HEAP {
            let place = self.moves.partition_point(|&s| s < beads as usize);
            self.moves.insert(place, beads as usize);
        }
    }

    /// Whether the player who moves from these heaps wins.
    fn mover_wins(&mut self, heaps: impl Iterator<Item = usize>) -> bool {
        heaps.fold(0, |sum, heap| sum ^ self.grundy(heap)) != 0
    }

    fn grundy(&mut self, heap: usize) -> u8 {
        if heap >= self.values.len() {
            if self.moves.len() <= FEW_MOVES {
                self.extend(heap);
            } else {
                self.values = sieve(&self.moves, heap);
            }
        }
        self.values[heap]
    }

    /// The definition: each further heap gets the least value that no move from it reaches.
    #[inline(never)] // On its own, its variables fit the registers of a 32-bit judge.
    fn extend(&mut self, largest: usize) {
        let known = self.values.len();
        self.values.resize(largest + 1, 0);
        let (moves, values) = (&self.moves[..], &mut self.values[..]);
        for heap in known..values.len() {
            let mut reached = 0u32; // Bit v is set if a move reaches the value v.
            for &s in moves.iter().take_while(|&&s| s <= heap) {
                reached |= 1 << values[heap - s];
            }
            values[heap] = reached.trailing_ones() as u8;
        }
    }
}

// The sieve, which a first reading may skip. Going up, we give value 0 to every heap with
// no move to a 0. Then we give value 1 to every remaining heap with no move to a 1, and so
// on. Each round needs only one bit per heap, so it handles many heaps at once.

/// A set of heaps is a list of words: heap h is bit h % BITS of word h / BITS.
const BITS: usize = usize::BITS as usize;
/// A move of LONG beads or more is long. LONG heaps make a span, which is SPAN words.
const LONG: usize = 1024;
const SPAN: usize = LONG / BITS;

/// The Grundy values of the heaps from 0 to `heap` at least.
fn sieve(moves: &[usize], heap: usize) -> Vec<u8> {
    // Each sieve is ten times as long as the last, so starting again costs little.
    let mut largest = 10;
    while largest < heap {
        largest *= 10;
    }
    let (short, long) = moves.split_at(moves.partition_point(|&s| s < LONG));
    // above[h]: the heaps with a short move to h.
    let mut above = [[0; SPAN + 1]; BITS];
    for (h, set) in above.iter_mut().enumerate() {
        for s in short {
            set[(h + s) / BITS] |= 1 << ((h + s) % BITS);
        }
    }
    let reach = short.last().map_or(0, |s| s / BITS + 2);
    let mut left = vec![usize::MAX; largest / BITS + 1];
    let mut values = vec![0; BITS * left.len()];
    for value in 0..=u8::MAX {
        // A round starts at the first word that still has a heap without a value.
        let (left, values) = match left.iter().position(|&set| set != 0) {
            Some(first) => (&mut left[first..], &mut values[BITS * first..]),
            None => break,
        };
        // The heaps that cannot get this value, because they have a move to it.
        let mut barred = vec![0; left.len() + SPAN];
        // The heaps given this value, after one span that stays empty.
        let mut given = vec![0; SPAN + left.len()];
        for word in 0..left.len() {
            let barred = &mut barred[word..=word + SPAN];
            if word % SPAN == 0 && left[word..].iter().take(SPAN).any(|&set| set != 0) {
                bar_by_long_moves(barred, &given, long, word);
            }
            let (mut free, mut taken) = (left[word] & !barred[0], 0);
            while free != 0 {
                let h = free.trailing_zeros() as usize;
                values[BITS * word + h] = value;
                taken |= 1 << h;
                unite(barred, &above[h][..reach]);
                free &= !taken & !barred[0];
            }
            given[SPAN + word] = taken;
            left[word] ^= taken;
        }
    }
    values
}

/// Bars the heaps in the span at `word` with a long move to a heap of `given`. Such a
/// move lands before the span, where the round is complete, so it is one shifted copy.
#[inline(never)] // On its own it compiles to vector instructions.
fn bar_by_long_moves(barred: &mut [usize], given: &[usize], long: &[usize], word: usize) {
    let start = BITS * (SPAN + word);
    for s in long.iter().take_while(|&&s| s < start) {
        let (first, shift) = ((start - s) / BITS, (start - s) % BITS);
        let landing = &given[first..first + SPAN + 1];
        for (i, set) in barred[..SPAN].iter_mut().enumerate() {
            *set |= landing[i] >> shift | landing[i + 1] << 1 << (BITS - 1 - shift);
        }
    }
}

fn unite(set: &mut [usize], other: &[usize]) {
    set.iter_mut().zip(other).for_each(|(a, b)| *a |= b);
}

Generated by scripts/to-c from poj2960/src/main.rs (FNV-1a 8af16738),
compiled to WebAssembly by rustc 1.95.0 and translated to C.
Here usize has 32 bits, so it may wrap where a 64-bit Rust build does not.
Read and edit the Rust, not this file. Submit as GCC or G++.
*/
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#if defined __BYTE_ORDER__ && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "little-endian machines only"
#endif
#if defined __GNUC__ || defined __clang__
#define Y __attribute__((may_alias,aligned(1)))
#else
#define Y
#endif
#if defined __cplusplus && __cplusplus >= 201103L
#define V
#else
#define V register
#endif
#define X exit(101)
#define S static
#define J(c) if(c)goto
#define K goto
typedef unsigned U;typedef int I;
typedef unsigned long long W;typedef long long L;
static unsigned char M[8192000];static U B=65536,G=8192000;
#define Stack(a) if((G=a)-B-256>sizeof M)Full()
static void Full(void){fputs("memory is full: 8000 KB; see to-c --memory-limit\n",stderr);X;}
typedef signed char Y T1;
#define R1(a) (*(T1*)&M[a])
typedef unsigned short Y T2;
#define R2(a) (*(T2*)&M[a])
typedef U Y T4;
#define R4(a) (*(T4*)&M[a])
typedef W Y T8;
#define R8(a) (*(T8*)&M[a])
#define Mul(f,r,a,b,c,d) if(((W)(a)|(c))>>32|(b)|(d))f(r,a,b,c,d);\
else R8(r)=(W)(U)(a)*(U)(c),R8((r)+8)=0
#define Copy(a,b,n) memmove(&M[a],&M[b],n)
#define Fill(a,v,n) memset(&M[a],(v)&255,n)
static U Pop(W v){v-=v>>1&~0ULL/3;v=(v&~0ULL/5)+(v>>2&~0ULL/5);
return(U)((v+(v>>4)&~0ULL/17)*(~0ULL/255)>>56);}
#ifdef __GNUC__
#define Ctz4(v) ((v)?(U)__builtin_ctz(v):32)
#else
static U Ctz4(U v){return Pop(~v&v-1);}
#endif
S void F4(U a){exit(fflush(stdout)?1:(I)a);}S void F6(U a){F4(a);X;}S void F5(void){F6(0);X;}
S void F7(U a,U b,U c,U d,U e,U f){V U g=0,h=0,i=0,j=0,k=0,l=0,m=0,n=0;J(!e)a;g=d+(e<<2);h=(f<<5)
+1024;e:e=R4(d);J(h<=e)a;f=h-e;e=f>>5;i=e+33;J(i>c)b;d=d+4;i=f&31;j=i^31;k=b+(e<<2);l=R4(k);e=0;c:
f=a+e;n=R4(f)|l>>(i&31);l=k+e;m=R4(l+4);R4(f)=n|m<<1<<(j&31);f=f+4;l=R4(l+8);R4(f)=R4(f)|m>>(i&31)
|l<<1<<(j&31);e=e+8;J(e!=128)c;K d;b:X;d:J(d!=g)e;a:;}S U F2(U a,U b){b=(U)fread(M+a,1,b,stdin);if(
!b&&ferror(stdin))exit(1);return b;}S void F0(U a,U b){if(fwrite(M+a,1,b,stdout)!=b)exit(1);}
S void F1(void){if(fflush(stdout))exit(1);}S void F15(U a){V U b=0;b=R4(a+65552);J(b>=65537)a;J(!b)
b;M[a+131115]=M[a+b-1]!=10;F0(a,b);b:F1();R4(a+65552)=0;return;a:X;}S U F21(U a){V U b=0,c=0,d=0,
e=0,f=0;F15(a);b=0;J(M[a+131114])a;b=R4(a+65548)-1;J(b>=65558)b;c=a+65556;M[a+65556]=M[c+b];
d=a+65557;e=R4(8980);J(e)c;b=F2(d,65536);K d;c:b=0-e;b=b<65536?b:65536;J(!b)e;Copy(d,e+786,b);e:R4(
8980)=b+e;d:b=b+1;R4(a+65548)=b;J(b>65557)f;M[c+b]=0;R4(a+65544)=1;b=R4(a+65548);M[a+131114]=b==1;
b=b!=1;a:return b;f:X;b:X;}S void F22(U a,U b,U c){V U d=0,e=0,f=0,g=0,h=0,j=0,k=0;V W i=0;J(!c)a;
d=c-7;e=d>c?0:d;f=(b+3&~3u)-b;d=0;a1:g=M[b+d];h=(U)(signed char)g;J((I)h<(I)0)b;J(f-d&3)c;J(d>=e)d;
e:g=b+d;J((R4(g+4)|R4(g))&2155905152u)d;d=d+8;J(d<e)e;K d;b:i=1103806595072ULL;switch((U)M[g+530]-2)
{case 0:K f;case 1:K g;case 2:K h;default:K i;}f:g=d+1;J(g<c)j;i=0;K i;g:j=d+1;J(j<c)k;i=0;K i;h:
j=d+1;J(j<c)l;i=0;K i;j:k=(U)R1(b+g);J((I)k>(I)~64u)i;K m;k:j=(U)R1(b+j);switch(g-224){case 0:K n;
case 13:K o;default:K p;}n:J((j&~31u)==~95u)q;K i;o:J((I)j>(I)~96u)i;K q;p:J((h+31&255)<12)r;J((
h&~1u)!=~17u)i;J((I)j<(I)~63u)q;K i;r:J((I)j<(I)~63u)q;K i;l:j=(U)R1(b+j);switch(g-240){case 0:K s;
case 4:K t;default:K u;}u:J((h+15&255)>2)i;J((I)j<(I)~63u)v;K i;s:J((j+112&255)<48)v;K i;t:J((I)j>(
I)~112u)i;v:g=d+2;J(g<c)w;i=0;K i;w:k=(U)R1(b+g);J((I)k<=(I)~64u)x;i=2203318222848ULL;K i;x:i=0;
g=d+3;J(g>=c)i;k=(U)R1(b+g);J((I)k<(I)~63u)m;i=3302829850624ULL;K i;q:i=0;g=d+2;J(g>=c)i;k=(U)R1(
b+g);J((I)k<=(I)~64u)m;i=2203318222848ULL;i:R8(a+4)=i|(W)d;R4(a)=1;return;m:d=g+1;K y;c:d=d+1;K y;d:
J(d>=c)y;z:k=(U)R1(b+d);J((I)k<(I)0)y;d=d+1;J(c!=d)z;K a;y:J(d<c)a1;a:R4(a+8)=c;R4(a+4)=b;R4(a)=0;}
S void F10(U a,U b,U c){V U d=0,e=0,f=0,g=0,h=0,i=0,j=0,k=0,l=0,m=0,n=0,o=0;d=G-16;Stack(d);
e=b+65556;f=R4(b+65544);g=0;h=0;m1:J(f<R4(b+65548))a;J(!(F21(b)))b;f=R4(b+65544);a:i=f;J(i>=65558)c;
f=i+1;R4(b+65544)=f;M[c+g]=M[e+i];i=g+1;J(i<h)d;F22(d+4,c+h,i-h);J(R4(d+4)!=1)e;g=i;J(!M[d+12])f;
K g;e:j=R4(d+8);switch(R4(d+12)){case 0:K h;case 1:K i;default:K j;}j:g=M[j];K k;i:g=M[j];J(!g)g;k:
o=(U)(signed char)g;k=(I)o>(I)~0u;J(k)l;l=(U)M[j+1]&63;m=g&31;n=g&255;J(n>223)m;l=m<<6|l;K n;l:
l=g&255;K n;m:l=l<<6|(U)M[j+2]&63;J(n>=240)o;l=l|m<<12;K n;o:l=l<<6|(U)M[j+3]&63|m<<18&1835008;n:J(
l-9<5)p;J(l==32)p;J(l<128)q;m=0;n=l>>8;switch(n-22){case 0:K r;case 1:K s;case 2:K s;case 3:K s;
case 4:K s;case 5:K s;case 6:K s;case 7:K s;case 8:K s;case 9:K s;case 10:K t;case 11:K s;case 12:
K s;case 13:K s;case 14:K s;case 15:K s;case 16:K s;case 17:K s;case 18:K s;case 19:K s;case 20:K s;
case 21:K s;case 22:K s;case 23:K s;case 24:K s;case 25:K s;case 26:K u;default:K v;}r:m=l==5760;
K s;u:m=l==12288;K s;v:J(n)s;m=M[(l&255)+274];K s;t:m=((U)M[(l&255)+274]&2)>>1;s:J(l!=65279&(m^1))w;
J(h)x;K w;q:J(l!=26)w;p:J(!h)w;x:g=i;K b;c:X;d:X;w:J(k)y;l=(U)M[j+1]&63;k=g&31;g=g&255;J(g>223)z;
g=k<<6|l;K a1;y:g=g&255;K a1;z:l=l<<6|(U)M[j+2]&63;J(g>=240)b1;g=l|k<<12;K a1;b1:g=l<<6|(U)M[
j+3]&63|k<<18&1835008;a1:J(g-9>=5)c1;g=h;K f;c1:J(g!=32)d1;g=h;K f;d1:J(g<128)e1;j=0;l=g>>8;switch(
l-22){case 0:K f1;case 1:K g1;case 2:K g1;case 3:K g1;case 4:K g1;case 5:K g1;case 6:K g1;case 7:
K g1;case 8:K g1;case 9:K g1;case 10:K h1;case 11:K g1;case 12:K g1;case 13:K g1;case 14:K g1;
case 15:K g1;case 16:K g1;case 17:K g1;case 18:K g1;case 19:K g1;case 20:K g1;case 21:K g1;case 22:
K g1;case 23:K g1;case 24:K g1;case 25:K g1;case 26:K i1;default:K j1;}f1:j=g==5760;K g1;i1:
j=g==12288;K g1;j1:J(l)g1;j=M[(g&255)+274];K g1;h1:j=((U)M[(g&255)+274]&2)>>1;g1:J(g!=65279)k1;g=h;
K f;k1:J(!(j&1))h;g=h;K f;e1:J(g!=26)h;g=h;K f;h:J(i!=9)l1;g=h;J(!(R8(c)^3472328296227680304ULL|(W)
M[c+8]^48))f;l1:h=i;g=i;f:J(g<32)m1;b:g=(g^h)&(U)0-!M[b+131114]^g;J(g<33)n1;X;n1:F22(d+4,c,g);g=(0^
R4(d+8))&(U)0-!R4(d+4)^0;h=R4(d+12);K o1;g:g=0;o1:R4(a+4)=h;R4(a)=g;Stack(d+16);}S void F11(U a){
V U b=0;F15(a);J(!M[a+131115])a;b=R4(a+65552);J(b!=65536)b;F15(a);b=R4(a+65552);b:J(b>65535)c;M[
a+b]=10;R4(a+65552)=R4(a+65552)+1;a:F15(a);F6(1);X;c:X;}S void F28(U a,W b,W c,W d,W e){V W f=0,g=0,
h=0,i=0,j=0,k=0;f=d&4294967295ULL;g=b&4294967295ULL;h=f*g;i=d>>32;g=i*g;j=b>>32;f=g+f*j;k=h+(f<<32);
R8(a)=k;R8(a+8)=i*j+((W)(f<g)<<32|f>>32)+(W)(k<h)+(e*b+d*c);}S void F9(U a,U b,U c){V U d=0,f=0,g=0,
h=0,i=0;V W e=0,j=0;d=G-64;Stack(d);e=0;R8(d+56)=0;R8(d+48)=0;R8(d+40)=0;R8(d+32)=0;F10(d+24,b,d+32)
;f=R4(d+24);J(!f)a;g=R4(d+28);J(!g)b;h=M[f];J(h==43)a;i=1;J(g!=1)c;J(h!=45)d;K a;c:J(g>=17)e;i=g;d:
e=0;f:g=(U)M[f]-48;J(g>9)a;f=f+1;e=e*10+(W)g;i=i-1;J(i)f;K g;e:e=0;h:J(!g)g;Mul(F28,d,e,0,10,0);J(
R8(d+8)!=0)a;i=(U)M[f]-48;J(i>9)a;f=f+1;g=g-1;j=R8(d);e=j+(W)i;J(e>=j)h;K a;g:J(R8(c)>e)a;j=R8(c+8);
J(!M[c+16])i;J(e>=j)a;K j;i:J(e>j)a;j:R8(a+8)=e;e=1;b:R8(a)=e;Stack(d+64);return;a:F11(b);X;}S U F3(
U a){B+=a;Stack(G);return B-a;}S U F16(U a){V U b=0,c=0,d=0,e=0;J(a>=1025)a;b=a>>2&1073741820;c=R4(
b+8988);J(!c)a;R4(b+8988)=R4(c);return c;a:c=8984;c:d=c;c=R4(d);J(!c)b;b=R4(c+4);J(b<a)c;e=b-a;R4(
c+4)=e;J(b!=a)d;R4(d)=R4(c);e=R4(c+4);d:return c+e;b:return F3(a);}S void F17(U a,U b){V U c=0,d=0,
e=0;R4(a+4)=b;c=b<1025;b=c?(b>>2&1073741820)+8988:8984;J(c)a;d:d=a+R4(a+4);c:c=b;b=R4(c);J(!b)b;J(
b>d)b;J(b+R4(b+4)<a)c;R4(c)=R4(b);d=b<a?b:a;R4(d+4)=R4(b+4)+R4(a+4);a=d;b=c;K d;b:e=F3(0);J(d==e)e;
b=c;a:R4(a)=R4(b);R4(b)=a;return;e:e=F3(0-R4(a+4));}S void F25(U a,U b,U c,U d,U e,U f){V U g=0,h=0,
j=0;V W i=0;g=1;h=4;i=(W)f*(W)d;J(!(U)(i>>32))a;d=0;K b;a:d=(U)i;J(d<=2147483648u-e)c;d=0;K b;c:J(
!b)d;f=b*f+15&~15u;b=d+15&~15u;J(b<=1024)e;j=F3(0);J(c+f!=j)e;j=F3(b-f);h=c;K f;d:J(d)g;h=e;K f;g:
h=F16(d+15&~15u);K h;e:h=F16(b);b=b<f?b:f;J(!b)i;Copy(h,c,b);i:F17(c,f);h:J(h)f;R4(a+4)=e;K j;f:R4(
a+4)=h;g=0;j:h=8;b:R4(a+h)=d;R4(a)=g;}S void F14(U a){V U b=0,c=0,d=0,e=0;b=G-16;Stack(b);c=R4(a);
e=c;c=c<<1;c=c>4?c:4;F25(b+4,e,R4(a+4),c,4,4);J(R4(b+4)!=1)a;X;a:d=R4(b+8);R4(a)=c;R4(a+4)=d;Stack(
b+16);}S void F23(U a,U b,U c){V U d=0,e=0;d=G-16;Stack(d);b=c+b;J(b>=c)a;X;a:c=R4(a);e=c;c=c<<1;
c=b>c?b:c;c=c>8?c:8;F25(d+4,e,R4(a+4),c,1,1);J(R4(d+4)!=1)b;X;b:b=R4(d+8);R4(a)=c;R4(a+4)=b;Stack(
d+16);}S void F19(U a,U b){V U c=0,d=0,e=0,f=0,g=0,h=0,i=0,j=0;c=b+1;b=R4(a+20);J(c>b)a;d=R4(a+16);
K b;a:e=b;f=c-b;J(f<=R4(a+12)-b)c;F23(a+12,b,f);e=R4(a+20);c:d=R4(a+16);g=d+e;J(f<2)d;f=f-1;J(!f)e;
Fill(g,0,f);e:e=e+f;g=d+e;d:M[g]=0;c=e+1;b:R4(a+20)=c;J(b>=c)f;h=R4(a+4);i=R4(a+8);j=i<<2;l:J(i)g;
a=0;K h;g:e=0;g=j;a=h;k:f=R4(a);J(b<f)i;f=b-f;J(f>=c)j;a=a+4;e=(U)1<<((U)M[d+f]&31)|e;g=g-4;J(g)k;i:
a=Ctz4(e^~0u);h:M[d+b]=a;a=b+1;b=a;J(a!=c)l;f:return;j:X;}S void F12(void){V U a=0,b=0,c=0,d=0,e=0,
f=0,g=0,h=0,i=0,j=0,k=0,n=0,o=0,r=0,s=0,t=0,u=0,w=0,x=0,y=0,z=0,a1=0,b1=0,c1=0,d1=0,e1=0,f1=0,g1=0,
h1=0,i1=0,j1=0,k1=0,l1=0,m1=0,n1=0,o1=0,p1=0,q1=0,r1=0,s1=0,t1=0,u1=0,v1=0,w1=0,x1=0,y1=0,z1=0;
V W l=0,m=0,p=0,q=0,v=0;a=(U)sizeof M-135456;Stack(a);Fill(a+65564,0,65558);Fill(a+8,0,65536);R8(
a+65552)=4294967297ULL;R2(a+131122)=0;R4(a+65560)=0;R8(a+65544)=1;R8(a+131137)=0;M[a+131136]=76;R4(
a+131132)=1;R4(a+131128)=272;R8(a+131144)=0;R8(a+131161)=0;M[a+131160]=87;R4(a+131156)=1;R4(
a+131152)=273;R8(a+131168)=0;b=a+8+65557;c=a+131128+32;d=a+131136;e=1;e6:f=b+e;g=e-1;h=e>65558?e:
65558;i=0-h;b:j=f;e=g;J(i+e==~0u)a;f=j+1;g=e+1;k=M[a+8+e+65557];J(M[k+16])b;f=g+20;J(f>65557)c;
f=k-48;J(f<10)d;g=0;i=f;f=0;K e;d:g=a+8+g;k=M[g+65557];i=k-48;J(i<=9)f;g=1;K e;f:f=i+f*10;k=M[
g+65558];i=k-48;J(i<=9)g;g=2;K e;g:f=i+f*10;k=M[g+65559];i=k-48;J(i<=9)h;g=3;K e;h:f=i+f*10;k=M[
g+65560];i=k-48;J(i<=9)i;g=4;K e;i:f=i+f*10;k=M[g+65561];i=k-48;J(i<=9)j;g=5;K e;j:f=i+f*10;k=M[
g+65562];i=k-48;J(i<=9)k;g=6;K e;k:f=i+f*10;k=M[g+65563];i=k-48;J(i<=9)l;g=7;K e;l:f=i+f*10;k=M[
g+65564];i=k-48;J(i<=9)m;g=8;K e;m:f=i+f*10;k=M[g+65565];i=k-48;g=9;K e;a:X;c:X;e:l=(W)f;J(i<=9)n;
j=g;K o;n:f=j+g;p:j=g+1;k=M[f];l=l*10+(W)i;J(g==19)o;i=k-48;J(i>9)o;f=f+1;g=j;J(
l<1844674407370955161ULL)p;o:J(M[k+16]!=1)q;J(l<256)r;q:M[a+131248]=0;R8(a+131240)=255;R8(a+131232)
=0;F9(a+131176,a+8,a+131232);e=R4(a+131176);l=R8(a+131184);K s;r:R8(a+131184)=l;R8(a+131176)=1;R4(
a+65552)=j+(e+2);e=1;s:J(!e)t;J(l-1>254)t;R8(a+131208)=1;m=0;R8(a+131200)=0;R8(a+131192)
=17179869184ULL;n=0;h=4;w1:e=R4(a+65552);f=b+e;g=e-1;o=e>65558?e:65558;i=0-o;v:j=f;e=g;J(i+e==~0u)u;
f=j+1;g=e+1;k=M[a+8+e+65557];J(M[k+16])v;f=g+20;J(f>65557)w;f=k-48;J(f<10)x;g=0;i=f;f=0;K y;x:
g=a+8+g;k=M[g+65557];i=k-48;J(i<=9)z;g=1;K y;z:f=i+f*10;k=M[g+65558];i=k-48;J(i<=9)a1;g=2;K y;a1:
f=i+f*10;k=M[g+65559];i=k-48;J(i<=9)b1;g=3;K y;b1:f=i+f*10;k=M[g+65560];i=k-48;J(i<=9)c1;g=4;K y;c1:
f=i+f*10;k=M[g+65561];i=k-48;J(i<=9)d1;g=5;K y;d1:f=i+f*10;k=M[g+65562];i=k-48;J(i<=9)e1;g=6;K y;e1:
f=i+f*10;k=M[g+65563];i=k-48;J(i<=9)f1;g=7;K y;f1:f=i+f*10;k=M[g+65564];i=k-48;J(i<=9)g1;g=8;K y;g1:
f=i+f*10;k=M[g+65565];i=k-48;g=9;K y;u:X;w:X;y:p=(W)f;J(i<=9)h1;j=g;K i1;h1:f=j+g;j1:j=g+1;k=M[f];
p=p*10+(W)i;J(g==19)i1;i=k-48;J(i>9)i1;f=f+1;g=j;J(p<1844674407370955161ULL)j1;i1:J(M[k+16]!=1)k1;J(
!p)k1;R4(a+65552)=j+(e+2);K l1;k1:M[a+131248]=0;R8(a+131240)=~0ULL;R8(a+131232)=1;F9(a+131216,a+8,
a+131232);J(R4(a+131216))m1;F11(a+8);X;m1:p=R8(a+131224);l1:J(n>=255)n1;J(p>1000000)o1;J(n)p1;j=(U)
p;e=0;K q1;p1:j=(U)p;e=0;J(n==1)r1;e=0;k=n;s1:g=k>>1;f=g+e;e=R4(h+(f<<2))<j?f:e;k=k-g;J(k>1)s1;r1:
e=e+(R4(h+(e<<2))<j);q1:J(n!=R4(a+131192))t1;F14(a+131192);h=R4(a+131196);t1:k=h+(e<<2);J(n<=e)u1;
e=n-e<<2;J(!e)u1;Copy(k+4,k,e);u1:R4(k)=j;n=n+1;R4(a+131200)=n;o1:m=m+1;J(m==l)v1;K w1;t:F15(a+8);
R8(a+131256)=0;R8(a+131248)=0;R8(a+131240)=0;R8(a+131232)=0;F10(a,a+8,a+131232);Stack(a+135456);
return;v1:e=R4(a+65552);f=b+e;g=e-1;h=e>65558?e:65558;i=0-h;y1:j=f;e=g;J(i+e==~0u)x1;f=j+1;g=e+1;
k=M[a+8+e+65557];J(M[k+16])y1;f=g+20;J(f>65557)z1;f=k-48;J(f<10)a2;g=0;i=f;f=0;K b2;a2:g=a+8+g;k=M[
g+65557];i=k-48;J(i<=9)c2;g=1;K b2;c2:f=i+f*10;k=M[g+65558];i=k-48;J(i<=9)d2;g=2;K b2;d2:f=i+f*10;
k=M[g+65559];i=k-48;J(i<=9)e2;g=3;K b2;e2:f=i+f*10;k=M[g+65560];i=k-48;J(i<=9)f2;g=4;K b2;f2:f=i+f*
10;k=M[g+65561];i=k-48;J(i<=9)g2;g=5;K b2;g2:f=i+f*10;k=M[g+65562];i=k-48;J(i<=9)h2;g=6;K b2;h2:
f=i+f*10;k=M[g+65563];i=k-48;J(i<=9)i2;g=7;K b2;i2:f=i+f*10;k=M[g+65564];i=k-48;J(i<=9)j2;g=8;K b2;
j2:f=i+f*10;k=M[g+65565];i=k-48;g=9;K b2;x1:X;z1:X;b2:m=(W)f;J(i<=9)k2;j=g;K l2;k2:f=j+g;m2:j=g+1;
k=M[f];m=m*10+(W)i;J(g==19)l2;i=k-48;J(i>9)l2;f=f+1;g=j;J(m<1844674407370955161ULL)m2;l2:J(M[
k+16]!=1)n2;R4(a+65552)=j+(e+2);K o2;n2:M[a+131248]=0;R8(a+131240)=~0ULL;R8(a+131232)=0;F9(a+131216,
a+8,a+131232);J(R4(a+131216))p2;F11(a+8);X;p2:m=R8(a+131224);o2:J(!m)q2;q=0;r=R4(a+131152);s=R4(
a+131128);t=R4(a+131156);u=R4(a+131132);z5:e=R4(a+65552);f=b+e;g=e-1;q=q+1;h=e>65558?e:65558;i=0-h;
s2:j=f;e=g;J(i+e==~0u)r2;f=j+1;g=e+1;k=M[a+8+e+65557];J(M[k+16])s2;f=g+20;J(f>65557)t2;f=k-48;J(
f<10)u2;g=0;i=f;f=0;K v2;u2:g=a+8+g;k=M[g+65557];i=k-48;J(i<=9)w2;g=1;K v2;w2:f=i+f*10;k=M[g+65558];
i=k-48;J(i<=9)x2;g=2;K v2;x2:f=i+f*10;k=M[g+65559];i=k-48;J(i<=9)y2;g=3;K v2;y2:f=i+f*10;k=M[
g+65560];i=k-48;J(i<=9)z2;g=4;K v2;z2:f=i+f*10;k=M[g+65561];i=k-48;J(i<=9)a3;g=5;K v2;a3:f=i+f*10;
k=M[g+65562];i=k-48;J(i<=9)b3;g=6;K v2;b3:f=i+f*10;k=M[g+65563];i=k-48;J(i<=9)c3;g=7;K v2;c3:f=i+f*
10;k=M[g+65564];i=k-48;J(i<=9)d3;g=8;K v2;d3:f=i+f*10;k=M[g+65565];i=k-48;g=9;K v2;r2:X;t2:X;v2:l=(
W)f;J(i<=9)e3;j=g;K f3;e3:f=j+g;g3:j=g+1;k=M[f];l=l*10+(W)i;J(g==19)f3;i=k-48;J(i>9)f3;f=f+1;g=j;J(
l<1844674407370955161ULL)g3;f3:J(M[k+16]!=1)h3;R4(a+65552)=j+(e+2);K i3;h3:M[a+131248]=0;R8(
a+131240)=~0ULL;R8(a+131232)=0;F9(a+131216,a+8,a+131232);J(R8(a+131216)!=1)j3;l=R8(a+131224);i3:J(
!!l)k3;k=1;g=u;K l3;j3:F11(a+8);X;k3:e=0;v=0;s5:w=e;e=R4(a+65552);f=b+e;g=e-1;h=e>65558?e:65558;
i=0-h;n3:j=f;e=g;J(i+e==~0u)m3;f=j+1;g=e+1;k=M[a+8+e+65557];J(M[k+16])n3;f=g+20;J(f>65557)o3;f=k-48;
J(f<10)p3;g=0;i=f;f=0;K q3;p3:g=a+8+g;k=M[g+65557];i=k-48;J(i<=9)r3;g=1;K q3;r3:f=i+f*10;k=M[
g+65558];i=k-48;J(i<=9)s3;g=2;K q3;s3:f=i+f*10;k=M[g+65559];i=k-48;J(i<=9)t3;g=3;K q3;t3:f=i+f*10;
k=M[g+65560];i=k-48;J(i<=9)u3;g=4;K q3;u3:f=i+f*10;k=M[g+65561];i=k-48;J(i<=9)v3;g=5;K q3;v3:f=i+f*
10;k=M[g+65562];i=k-48;J(i<=9)w3;g=6;K q3;w3:f=i+f*10;k=M[g+65563];i=k-48;J(i<=9)x3;g=7;K q3;x3:
f=i+f*10;k=M[g+65564];i=k-48;J(i<=9)y3;g=8;K q3;y3:f=i+f*10;k=M[g+65565];i=k-48;g=9;K q3;m3:X;o3:X;
q3:p=(W)f;J(i<=9)z3;j=g;K a4;z3:f=j+g;b4:j=g+1;k=M[f];p=p*10+(W)i;J(g==19)a4;i=k-48;J(i>9)a4;f=f+1;
g=j;J(p<1844674407370955161ULL)b4;a4:J(M[k+16]!=1)c4;J(p>1000000)c4;R4(a+65552)=j+(e+2);K d4;c4:M[
a+131248]=0;R8(a+131240)=1000000;R8(a+131232)=0;F9(a+131216,a+8,a+131232);J(R8(a+131216)!=1)e4;p=R8(
a+131224);d4:x=R4(a+131212);y=(U)p;J(x>y)f4;j=R4(a+131200);J(j<9)g4;e=0;z=0;J(y<11)h4;k=10;i4:k=k*
10;J(k<y)i4;z=k>>5;h4:o=R4(a+131196);k=j;j4:g=k>>1;f=g+e;e=R4(o+(f<<2))>1023?e:f;k=k-g;J(k>1)j4;
g=R4(o+(e<<2));k=0;Fill(a+131232,0,4224);a1=e+(g<1024);b1=j-a1;c1=a1<<2;d1=o+c1;j=0;l4:n=j+1;
h=k+132;J(a1)k4;k=h;j=n;J(h!=4224)l4;h=0;K m4;k4:i=a+131232+k;g=c1;e=o;o4:k=R4(e)+j;f=k>>5;J(k>1055)
n4;f=i+(f<<2);R4(f)=R4(f)|(U)1<<(k&31);e=e+4;g=g-4;J(g)o4;k=h;j=n;J(h!=4224)l4;h=(R4(d1-4)>>5)+2;m4:
e1=z+1;f1=e1<<2;g1=f1+15&2147483632;h1=F16(g1);J(!h1)n1;J(!z)p4;e=z<<2;J(!e)q4;Fill(h1,255,e);q4:R4(
h1+e)=~0u;x=e1<<5;J((I)x<=(I)~0u)r4;J(x)s4;i1=1;x=0;K t4;p4:R4(h1)=~0u;x=32;s4:i1=F16(x);J(!i1)n1;J(
!x)t4;Fill(i1,0,x);t4:j1=h&60;k1=h&3;l1=z+33;o=0;a1=h<34;p5:m1=f1;e=0;g=l1;k=0;v4:J(R4(h1+e))u4;
m1=m1-4;g=g-1;k=k+1;e=e+4;J(f1!=e)v4;K w4;u4:e=k<<5;J(x<e)x4;n1=e1-k+32;f=n1<<2;o1=f+15&2147483632;
p1=F16(o1);J(!p1)n1;j=!f;J(j)y4;Fill(p1,0,f);y4:q1=F16(o1);J(!q1)n1;r1=0;J(j)z4;Fill(q1,0,f);z4:
s1=h1+(k<<2);z=i1+e;c1=x-e;e=g-32;t1=e>g?0:e;u1=e>1?e:1;v1=p1;o5:w1=r1+32;J(r1!=t1)a5;X;a5:J(
r1!=~32u)b5;X;b5:i=r1<<2;f=p1+i;J(r1&31)c5;k=s1+i;g=~30u;e=m1;d5:J(!e)c5;j=R4(k);j=g?((U)1^2)&(U)
0-!j^1:j!=0;e=e-4;g=g+1;k=k+4;J(j==2)d5;J(!j)c5;F7(f,q1,n1,d1,b1,r1);c5:x1=s1+i;y1=R4(x1);g=R4(f);
i=y1&(g^~0u);J(i)e5;j=0;K f5;e5:n=r1<<5;j=0;n5:e=Ctz4(i);k=e|n;J(k>=c1)g5;M[z+k]=o;J(!a1)h5;j=(U)
1<<(e&31)|j;J(!h)i5;g=e*132;k=0;J(h<4)j5;e=a+131232+g;R4(f)=R4(f)|R4(e);R4(f+4)=R4(f+4)|R4(e+4);R4(
f+8)=R4(f+8)|R4(e+8);R4(f+12)=R4(f+12)|R4(e+12);k=4;J(j1==4)k5;R4(f+16)=R4(f+16)|R4(e+16);R4(f+20)
=R4(f+20)|R4(e+20);R4(f+24)=R4(f+24)|R4(e+24);R4(f+28)=R4(f+28)|R4(e+28);k=8;J(j1==8)k5;R4(f+32)=R4(
f+32)|R4(e+32);R4(f+36)=R4(f+36)|R4(e+36);R4(f+40)=R4(f+40)|R4(e+40);R4(f+44)=R4(f+44)|R4(e+44);
k=12;J(j1==12)k5;R4(f+48)=R4(f+48)|R4(e+48);R4(f+52)=R4(f+52)|R4(e+52);R4(f+56)=R4(f+56)|R4(e+56);
R4(f+60)=R4(f+60)|R4(e+60);k=16;J(j1==16)k5;R4(f+64)=R4(f+64)|R4(e+64);R4(f+68)=R4(f+68)|R4(e+68);
R4(f+72)=R4(f+72)|R4(e+72);R4(f+76)=R4(f+76)|R4(e+76);k=20;J(j1==20)k5;R4(f+80)=R4(f+80)|R4(e+80);
R4(f+84)=R4(f+84)|R4(e+84);R4(f+88)=R4(f+88)|R4(e+88);R4(f+92)=R4(f+92)|R4(e+92);k=24;J(j1==24)k5;
R4(f+96)=R4(f+96)|R4(e+96);R4(f+100)=R4(f+100)|R4(e+100);R4(f+104)=R4(f+104)|R4(e+104);R4(f+108)=R4(
f+108)|R4(e+108);k=28;J(j1==28)k5;R4(f+112)=R4(f+112)|R4(e+112);R4(f+116)=R4(f+116)|R4(e+116);R4(
f+120)=R4(f+120)|R4(e+120);R4(f+124)=R4(f+124)|R4(e+124);k=32;k5:J(!k1)l5;j5:e=k<<2;k=a+131232+(g+e)
;e=v1+e;g=k1;m5:R4(e)=R4(e)|R4(k);e=e+4;k=k+4;g=g-1;J(g)m5;l5:g=R4(f);i5:i=i&((g|j)^~0u);J(!i)f5;
K n5;g5:X;h5:X;f5:R4(q1+(w1<<2))=j;R4(x1)=j^y1;v1=v1+4;m1=m1-4;r1=r1+1;J(r1!=u1)o5;F17(q1,o1);F17(
p1,o1);o=(o&255)+1;J((o&255)==o)p5;w4:F17(h1,g1);e=R4(a+131204);J(!e)q5;F17(R4(a+131208),e+15&~15u);
q5:R4(a+131212)=x;R4(a+131208)=i1;R4(a+131204)=x;K f4;r4:X;n4:X;e4:F11(a+8);X;g4:F19(a+131192,y);
x=R4(a+131212);f4:J(x>y)r5;X;x4:X;r5:k=M[R4(a+131208)+y];e=k^w;v=v+1;J(v!=l)s5;k=(k&255)==(w&255);
g=(u^t)&(U)0-!k^u;l3:e=R4(a+65560);J(g>16)t5;J(e<65521)u5;t5:J(!g)v5;k=(s^r)&(U)0-!k^s;y5:f=M[k];J(
e!=65536)w5;F15(a+8);e=R4(a+65560);w5:J(e>65535)x5;k=k+1;M[a+8+e]=f;e=R4(a+65560)+1;R4(a+65560)=e;
g=g-1;J(g)y5;K v5;x5:X;u5:R4(a+65560)=e+g;e=a+8+e;k=(d^c)&(U)0-!k^d;R8(e+8)=R8(k+8);R8(e)=R8(k);v5:
J(q!=m)z5;K q2;n1:X;q2:e=R4(a+65560);J(e!=65536)a6;F15(a+8);e=R4(a+65560);a6:J(e>65535)b6;M[
a+8+e]=10;R4(a+65560)=R4(a+65560)+1;e=R4(a+131192);J(!e)c6;F17(R4(a+131196),(e<<2)+15&~15u);c6:e=R4(
a+131204);J(!e)d6;F17(R4(a+131208),e+15&~15u);d6:e=R4(a+65552);K e6;b6:X;}S void F24(void){F12();}
void F27(void){F24();F5();X;}
int main(void){
memcpy(M+25,"\1\1\0\1\1",5);
memcpy(M+48,"\1",1);
memcpy(M+272,"LW\2\2\2\2\2\2\2\2\2\2\2",13);
memcpy(M+314,"\2\2\0\0\0\0\0\2",8);
memcpy(M+369,"\2",1);
memcpy(M+407,"\1",1);
memcpy(M+530,"\1",1);
memcpy(M+724,"\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2"
"\3\3\3\3\3\3\3\3\3\3\3\3\3\3\3\3\4\4\4\4\4",51);
{U i;for(i=434;i<530;i++)M[i]=M[i-386];}
{U i;for(i=531;i<658;i++)M[i]=M[i-1];}
F27();return 0;}
