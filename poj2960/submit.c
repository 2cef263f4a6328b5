/* POJ 2960 (HDU 1536), S-Nim.

A move takes s beads from one heap, for some s in a set S. The player who
cannot move loses.

Input: cases `k s1 .. sk`, then m, then m positions `l h1 .. hl`, until `0` or
the end of the input. k may be up to 255, and a heap up to 1,000,000.
Output: one line per case, with `W` or `L` for the first player in each position.

The Grundy value of a heap is the least value that no move from it reaches.
A position is lost exactly when the XOR of its heaps' values is 0. We find the
values with a sieve. Going up, we give value 0 to every heap with no move to a
0. Then we give value 1 to every remaining heap with no move to a 1, and so on.
Each round needs only one bit per heap, so it handles many heaps at once.

Cost: at most about n * (16 + k * v / 64) steps per case, for n heaps and v values.

const LARGEST_HEAP: u64 = 1_000_000;
/// No Grundy value is above the count of moves, so with this limit it fits a byte.
const MOST_MOVES: u64 = 255;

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
            // Each sieve is ten times as long as the last, so starting again costs little.
            let mut largest = 10;
            while largest < heap {
                largest *= 10;
            }
            self.values = sieve(&self.moves, largest);
        }
        self.values[heap]
    }
}

/// A set of heaps is a list of words: heap h is bit h % BITS of word h / BITS.
const BITS: usize = usize::BITS as usize;
/// A move of LONG beads or more is long. LONG heaps make a span, which is SPAN words.
const LONG: usize = 1024;
const SPAN: usize = LONG / BITS;

/// The Grundy values of the heaps from 0 to `largest` at least.
fn sieve(moves: &[usize], largest: usize) -> Vec<u8> {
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

Generated by scripts/to-c from poj2960/src/main.rs (FNV-1a f17a7f4a),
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
typedef unsigned short Y T2;
#define R2(a) (*(T2*)&M[a])
typedef U Y T4;
#define R4(a) (*(T4*)&M[a])
typedef W Y T8;
#define R8(a) (*(T8*)&M[a])
#define Copy(a,b,n) memmove(&M[a],&M[b],n)
#define Fill(a,v,n) memset(&M[a],(v)&255,n)
static U Pop(W v){v-=v>>1&~0ULL/3;v=(v&~0ULL/5)+(v>>2&~0ULL/5);
return(U)((v+(v>>4)&~0ULL/17)*(~0ULL/255)>>56);}
#ifdef __GNUC__
static U Ctz4(U v){return v?__builtin_ctz(v):32;}
#else
static U Ctz4(U v){return Pop(~v&v-1);}
#endif
S void F4(U a){exit(fflush(stdout)?1:(I)a);}S void F6(U a){F4(a);X;}S void F5(void){F6(0);X;}
S void F7(U a,U b,U c,U d,U e,U f){V U g=0,h=0,i=0,j=0,k=0,l=0,m=0,n=0;J(!e)a;g=d+(e<<2);h=(f<<5)
+1024;e:e=R4(d);J(h<=e)a;f=h-e;e=f>>5;i=e+33;J(i>c)b;d=d+4;i=f&31;j=i^31;k=b+(e<<2);l=R4(k);e=0;c:
f=a+e;n=R4(f)|l>>(i&31);l=k+e;m=R4(l+4);R4(f)=n|m<<1<<(j&31);f=f+4;l=R4(l+8);R4(f)=R4(f)|m>>(i&31)
|l<<1<<(j&31);e=e+8;J(e!=128)c;K d;b:X;d:J(d!=g)e;a:;}S U F2(U a,U b){b=(U)fread(M+a,1,b,stdin);if(
!b&&ferror(stdin))exit(1);return b;}S void F0(U a,U b){if(fwrite(M+a,1,b,stdout)!=b)exit(1);}
S void F1(void){if(fflush(stdout))exit(1);}S void F14(U a){V U b=0;b=R4(a+65552);J(b>=65537)a;J(!b)
b;M[a+131114]=M[a+b-1]!=10;F0(a,b);b:F1();R4(a+65552)=0;return;a:X;}S W F15(U a){V U b=0,d=0,e=0,
f=0,g=0,h=0,i=0,j=0,k=0,l=0,n=0,o=0,p=0,q=0,r=0;V W c=0,m=0;b=R4(a+65544);J(b>=65558)a;J(!b)b;c=R8(
a+65536);d=b-1;J(!d)c;e=0;f=d/224;f=f+(f*~223u!=1-b);g=b/224;b=g+(g*~223u!=0-b);h=f<b?f:b;J(!h)c;
i=a+65557;j=a+65556;k=j;l=d;h:m=0;n=e*224;J(d==n)d;f=0;o=0;b=d+e*~223u;J(b==1)e;p=(b<224?b:224)&1;
f=0;b=k;o=(l<224?l:224)&254;g=o;f:a=M[b];q=a==10;r=a==13;a=M[b+1];b=b+2;f=f+(q|r&a!=10)+(a==10|(U)(
a==13)&M[b]!=10);b=b;g=g-2;J(g)f;J(!p)g;e:b=M[j+n+o];f=f+(b==10|(U)(b==13)&M[i+n+o]!=10);g:m=(W)
f&255;d:k=k+224;l=l-224;c=c+m;e=e+1;J(e!=h)h;c:return c;a:X;b:X;}S U F21(U a){V U b=0,c=0,d=0,e=0;
V W f=0;F14(a);b=0;J(M[a+131113])a;f=F15(a);R8(a+65536)=f;b=R4(a+65548)-1;J(b>=65557)b;c=a+65556;M[
a+65556]=M[c+b];d=a+65557;e=R4(8980);J(e)c;b=F2(d,65536);K d;c:b=0-e;b=b<65536?b:65536;J(!b)e;Copy(
d,e+786,b);e:R4(8980)=b+e;d:b=b+1;R4(a+65548)=b;J(b>65556)f;M[c+b]=0;R4(a+65544)=1;b=R4(a+65548);M[
a+131113]=b==1;b=b!=1;a:return b;f:X;b:X;}S void F22(U a,U b,U c){V U d=0,e=0,f=0,g=0,h=0,j=0;
V W i=0;J(!c)a;d=c-7;e=d>c?0:d;f=(b+3&~3u)-b;d=0;a1:g=M[b+d];h=(U)(signed char)g;J((I)h<(I)0)b;J(
f-d&3)c;J(d>=e)d;e:g=b+d;J((R4(g+4)|R4(g))&2155905152u)d;d=d+8;J(d<e)e;K d;b:i=1103806595072ULL;
switch((U)M[g+530]-2){case 0:K f;case 1:K g;case 2:K h;default:K i;}f:g=d+1;J(g<c)j;i=0;K i;g:j=d+1;
J(j<c)k;i=0;K i;h:j=d+1;J(j<c)l;i=0;K i;j:J((I)(U)(signed char)M[b+g]>(I)~64u)i;K m;k:j=(U)(
signed char)M[b+j];switch(g-224){case 0:K n;case 13:K o;default:K p;}n:J((j&~31u)==~95u)q;K i;o:J((
I)j>(I)~96u)i;K q;p:J((h+31&255)<12)r;J((h&~1u)!=~17u)i;J((I)j<(I)~63u)q;K i;r:J((I)j<(I)~63u)q;K i;
l:j=(U)(signed char)M[b+j];switch(g-240){case 0:K s;case 4:K t;default:K u;}u:J((h+15&255)>2)i;J((I)
j<(I)~63u)v;K i;s:J((j+112&255)<48)v;K i;t:J((I)j>(I)~112u)i;v:g=d+2;J(g<c)w;i=0;K i;w:J((I)(U)(
signed char)M[b+g]<=(I)~64u)x;i=2203318222848ULL;K i;x:i=0;g=d+3;J(g>=c)i;J((I)(U)(signed char)M[
b+g]<(I)~63u)m;i=3302829850624ULL;K i;q:i=0;g=d+2;J(g>=c)i;J((I)(U)(signed char)M[b+g]<=(I)~64u)m;
i=2203318222848ULL;i:R8(a+4)=i|(W)d;R4(a)=1;return;m:d=g+1;K y;c:d=d+1;K y;d:J(d>=c)y;z:J((I)(U)(
signed char)M[b+d]<(I)0)y;d=d+1;J(c!=d)z;K a;y:J(d<c)a1;a:R4(a+8)=c;R4(a+4)=b;R4(a)=0;}S void F10(
U a,U b,U c){V U d=0,e=0,f=0,g=0,h=0,i=0,j=0,k=0,l=0,m=0,n=0,o=0,p=0;d=G-16;Stack(d);e=b+65556;f=R4(
b+65544);g=0;h=0;i1:J(f<R4(b+65548))a;J(!(F21(b)))b;f=R4(b+65544);a:i=f;J(i>=65557)c;f=i+1;R4(
b+65544)=f;M[c+g]=M[e+i];i=g+1;J(i<h)d;F22(d+4,c+h,i-h);J(R4(d+4)!=1)e;g=i;J(!M[d+12])f;K g;e:j=R4(
d+8);switch(R4(d+12)){case 0:K h;case 1:K i;default:K j;}j:k=M[j];K k;i:k=M[j];J(!k)g;k:l=(I)(U)(
signed char)k>(I)~0u;J(l)l;m=(U)M[j+1]&63;n=k&31;o=k&255;J(o>223)m;m=n<<6|m;K n;l:m=k&255;K n;m:
m=m<<6|(U)M[j+2]&63;J(o>=240)o;m=m|n<<12;K n;o:m=m<<6|(U)M[j+3]&63|n<<18&1835008;n:J(m-9<5)p;J(
m==32)p;J(m<128)q;n=0;o=m>>8;switch(o-22){case 0:K r;case 1:K s;case 2:K s;case 3:K s;case 4:K s;
case 5:K s;case 6:K s;case 7:K s;case 8:K s;case 9:K s;case 10:K t;case 11:K s;case 12:K s;case 13:
K s;case 14:K s;case 15:K s;case 16:K s;case 17:K s;case 18:K s;case 19:K s;case 20:K s;case 21:K s;
case 22:K s;case 23:K s;case 24:K s;case 25:K s;case 26:K u;default:K v;}r:n=m==5760;K s;u:
n=m==12288;K s;v:J(o)s;n=M[(m&255)+274];K s;t:n=((U)M[(m&255)+274]&2)>>1;s:J(m!=65279&(n^1))w;J(h)b;
K w;q:J(m!=26)w;p:J(!h)w;K b;c:X;d:X;w:J(l)x;g=(U)M[j+1]&63;m=k&31;k=k&255;J(k>223)y;g=m<<6|g;K z;x:
g=k&255;K z;y:g=g<<6|(U)M[j+2]&63;J(k>=240)a1;g=g|m<<12;K z;a1:g=g<<6|(U)M[j+3]&63|m<<18&1835008;z:
J(g-9<5)b1;J(g==32)b1;J(g<128)c1;k=0;j=g>>8;switch(j-22){case 0:K d1;case 1:K e1;case 2:K e1;case 3:
K e1;case 4:K e1;case 5:K e1;case 6:K e1;case 7:K e1;case 8:K e1;case 9:K e1;case 10:K f1;case 11:
K e1;case 12:K e1;case 13:K e1;case 14:K e1;case 15:K e1;case 16:K e1;case 17:K e1;case 18:K e1;
case 19:K e1;case 20:K e1;case 21:K e1;case 22:K e1;case 23:K e1;case 24:K e1;case 25:K e1;case 26:
K g1;default:K h1;}d1:k=g==5760;K e1;g1:k=g==12288;K e1;h1:J(j)e1;k=M[(g&255)+274];K e1;f1:k=((U)M[(
g&255)+274]&2)>>1;e1:J(g==65279)b1;J(!(k&1))h;K b1;c1:J(g==26)b1;h:h=i==2?((U)R2(c)&65535)==12336?h:
i:i;b1:g=h;f:J(g<32)i1;b:h=M[b+131113]?g:h;J(h<33)j1;X;j1:F22(d+4,c,h);h=R4(d+4)?0:R4(d+8);g=R4(
d+12);K k1;g:h=0;k1:R4(a+4)=g;R4(a)=h;Stack(d+16);}S void F11(U a){V U b=0;V W c=0;F14(a);J(!M[
a+131114])a;b=R4(a+65552);J(b!=65536)b;F14(a);b=R4(a+65552);b:J(b>65535)c;M[a+b]=10;R4(a+65552)=R4(
a+65552)+1;a:F14(a);c=F15(a);F6(1);X;c:X;}S void F27(U a,W b,W c,W d,W e){V W f=0,g=0,h=0,i=0,j=0,
k=0;f=d&4294967295ULL;g=b&4294967295ULL;h=f*g;i=d>>32;g=i*g;j=b>>32;f=g+f*j;k=h+(f<<32);R8(a)=k;R8(
a+8)=i*j+((W)(f<g)<<32|f>>32)+(W)(k<h)+(e*b+d*c);}S void F9(U a,U b,U c){V U d=0,f=0,g=0,h=0,i=0;
V W e=0,j=0;d=G-64;Stack(d);e=0;R8(d+56)=0;R8(d+48)=0;R8(d+40)=0;R8(d+32)=0;F10(d+24,b,d+32);f=R4(
d+24);J(!f)a;g=R4(d+28);J(!g)b;h=M[f];J(h==43)a;i=1;J(g!=1)c;J(h!=45)d;K a;c:J(g>=17)e;i=g;d:e=0;f:
g=(U)M[f]-48;J(g>9)a;f=f+1;e=e*10+(W)g;i=i-1;J(i)f;K g;e:e=0;h:J(!g)g;F27(d,e,0,10,0);J(R8(d+8)!=0)
a;i=(U)M[f]-48;J(i>9)a;f=f+1;g=g-1;j=R8(d);e=j+(W)i;J(e>=j)h;K a;g:J(R8(c)>e)a;j=R8(c+8);J(!M[c+16])
i;J(e>=j)a;K j;i:J(e>j)a;j:R8(a+8)=e;e=1;b:R8(a)=e;Stack(d+64);return;a:F11(b);X;}S U F3(U a){B+=a;
Stack(G);return B-a;}S U F17(U a){V U b=0,c=0,d=0,e=0;J(a>=1025)a;b=a>>2&1073741820;c=R4(b+8988);J(
!c)a;R4(b+8988)=R4(c);return c;a:c=8984;c:d=c;c=R4(d);J(!c)b;b=R4(c+4);J(b<a)c;e=b-a;R4(c+4)=e;J(
b!=a)d;R4(d)=R4(c);e=R4(c+4);d:return c+e;b:return F3(a);}S void F18(U a,U b){V U c=0,d=0,e=0;R4(
a+4)=b;c=b<1025;b=c?(b>>2&1073741820)+8988:8984;J(c)a;d:d=a+R4(a+4);c:c=b;b=R4(c);J(!b)b;J(b>d)b;J(
b+R4(b+4)<a)c;R4(c)=R4(b);d=b<a?b:a;R4(d+4)=R4(b+4)+R4(a+4);a=d;b=c;K d;b:e=F3(0);J(d==e)e;b=c;a:R4(
a)=R4(b);R4(b)=a;return;e:e=F3(0-R4(a+4));}S void F24(U a,U b,U c,U d){V U e=0,f=0,g=0;J(
d>1073741823)a;d=d<<2;J(d>2147483644)a;J(!b)b;b=(b<<2)+15&~15u;e=d+15&~15u;J(e<=1024)c;g=F3(0);J(
c+b!=g)c;g=F3(e-b);b=a+8;e=a+4;K d;b:f=F17(d+15&~15u);K e;a:R4(a+4)=0;R4(a)=1;return;c:f=F17(e);
e=e<b?e:b;J(!e)f;Copy(f,c,e);f:F18(c,b);e:b=a+8;e=a+4;J(!f)g;c=f;d:R4(b)=d;R4(e)=c;R4(a)=0;return;g:
R4(b)=d;R4(e)=4;R4(a)=1;}S void F13(U a){V U b=0,c=0,d=0,e=0;b=G-16;Stack(b);c=R4(a);e=c;c=c<<1;
c=c>4?c:4;F24(b+4,e,R4(a+4),c);J(R4(b+4)!=1)a;X;a:d=R4(b+8);R4(a)=c;R4(a+4)=d;Stack(b+16);}
S void F12(void){V U a=0,b=0,c=0,d=0,e=0,f=0,g=0,h=0,j=0,m=0,n=0,p=0,q=0,r=0,s=0,t=0,u=0,v=0,w=0,
x=0,z=0,b1=0,c1=0,d1=0,e1=0,f1=0,g1=0,h1=0,i1=0,j1=0,k1=0,l1=0,m1=0,n1=0,o1=0,p1=0,q1=0,r1=0,s1=0,
t1=0,u1=0,v1=0,w1=0,x1=0,y1=0,z1=0,a2=0,b2=0,c2=0,d2=0,e2=0,g2=0;V W i=0,k=0,l=0,o=0,y=0,a1=0,f2=0;
a=G-135456;Stack(a);b=a+8+65556;Fill(b,0,65557);Fill(a+8,0,65536);R8(a+65552)=4294967297ULL;R2(
a+131121)=0;R4(a+65560)=0;R8(a+65544)=1;R8(a+131137)=0;M[a+131136]=76;R4(a+131132)=1;R4(a+131128)
=272;R8(a+131144)=0;R8(a+131161)=0;M[a+131160]=87;R4(a+131156)=1;R4(a+131152)=273;R8(a+131168)=0;
c=a+131128+32;d=a+131136;e=a+8;f=1;y7:g=f;b:f=b+g;J(!M[(U)M[f]+16])a;f=65557;g=g+1;J(g!=65557)b;K c;
a:J(g>=65538)d;h=M[f];i=((W)h&255)-48;J(i<=9)e;i=0;j=0;K f;e:h=M[f+1];k=((W)h&255)-48;J(k<=9)g;j=1;
K f;g:i=k+i*10;h=M[f+2];k=((W)h&255)-48;J(k<=9)h;j=2;K f;h:i=k+i*10;h=M[f+3];k=((W)h&255)-48;J(k<=9)
i;j=3;K f;i:i=k+i*10;h=M[f+4];k=((W)h&255)-48;J(k<=9)j;j=4;K f;j:i=k+i*10;h=M[f+5];k=((W)h&255)-48;
J(k<=9)k;j=5;K f;k:i=k+i*10;h=M[f+6];k=((W)h&255)-48;J(k<=9)l;j=6;K f;l:i=k+i*10;h=M[f+7];k=((W)
h&255)-48;J(k<=9)m;j=7;K f;m:i=k+i*10;h=M[f+8];k=((W)h&255)-48;J(k<=9)n;j=8;K f;n:i=k+i*10;h=M[f+9];
k=((W)h&255)-48;J(k<=9)o;j=9;K f;o:i=k+i*10;h=M[f+10];k=((W)h&255)-48;J(k<=9)p;j=10;K f;p:i=k+i*10;
h=M[f+11];k=((W)h&255)-48;J(k<=9)q;j=11;K f;q:i=k+i*10;h=M[f+12];k=((W)h&255)-48;J(k<=9)r;j=12;K f;
r:i=k+i*10;h=M[f+13];k=((W)h&255)-48;J(k<=9)s;j=13;K f;s:i=k+i*10;h=M[f+14];k=((W)h&255)-48;J(k<=9)
t;j=14;K f;t:i=k+i*10;h=M[f+15];k=((W)h&255)-48;J(k<=9)u;j=15;K f;u:i=k+i*10;h=M[f+16];k=((W)h&255)
-48;J(k<=9)v;j=16;K f;v:i=k+i*10;h=M[f+17];k=((W)h&255)-48;J(k<=9)w;j=17;K f;w:i=k+i*10;h=M[f+18];
k=((W)h&255)-48;J(k<=9)x;j=18;K f;x:h=M[f+19];J((h-58&255)>245)y;i=k+i*10;j=19;f:J(M[(h&255)+16]!=1)
y;J(i>255)y;R8(a+131184)=i;R8(a+131176)=1;f=1;R4(a+65552)=g+j+1;K z;y:M[a+131248]=0;R8(a+131240)
=255;R8(a+131232)=0;F9(a+131176,a+8,a+131232);f=R4(a+131176);i=R8(a+131184);z:J(!f)a1;J(i-1>254)a1;
R8(a+131208)=1;l=0;R8(a+131200)=0;R8(a+131192)=17179869184ULL;m=0;n=4;l2:g=R4(a+65552);J(g<=65556)
b1;f=g;K c1;b1:e1:f=b+g;J(!M[(U)M[f]+16])d1;f=65557;g=g+1;J(g==65557)c1;K e1;d1:J(g>=65538)f1;k=(W)
M[f]-48;J(k>9)g1;h=M[f+1];o=((W)h&255)-48;J(o<=9)h1;f=1;K i1;h1:k=o+k*10;h=M[f+2];o=((W)h&255)-48;J(
o<=9)j1;f=2;K i1;j1:k=o+k*10;h=M[f+3];o=((W)h&255)-48;J(o<=9)k1;f=3;K i1;k1:k=o+k*10;h=M[f+4];o=((W)
h&255)-48;J(o<=9)l1;f=4;K i1;l1:k=o+k*10;h=M[f+5];o=((W)h&255)-48;J(o<=9)m1;f=5;K i1;m1:k=o+k*10;
h=M[f+6];o=((W)h&255)-48;J(o<=9)n1;f=6;K i1;n1:k=o+k*10;h=M[f+7];o=((W)h&255)-48;J(o<=9)o1;f=7;K i1;
o1:k=o+k*10;h=M[f+8];o=((W)h&255)-48;J(o<=9)p1;f=8;K i1;p1:k=o+k*10;h=M[f+9];o=((W)h&255)-48;J(o<=9)
q1;f=9;K i1;q1:k=o+k*10;h=M[f+10];o=((W)h&255)-48;J(o<=9)r1;f=10;K i1;r1:k=o+k*10;h=M[f+11];o=((W)
h&255)-48;J(o<=9)s1;f=11;K i1;s1:k=o+k*10;h=M[f+12];o=((W)h&255)-48;J(o<=9)t1;f=12;K i1;t1:k=o+k*10;
h=M[f+13];o=((W)h&255)-48;J(o<=9)u1;f=13;K i1;u1:k=o+k*10;h=M[f+14];o=((W)h&255)-48;J(o<=9)v1;f=14;
K i1;v1:k=o+k*10;h=M[f+15];o=((W)h&255)-48;J(o<=9)w1;f=15;K i1;w1:k=o+k*10;h=M[f+16];o=((W)h&255)
-48;J(o<=9)x1;f=16;K i1;x1:k=o+k*10;h=M[f+17];o=((W)h&255)-48;J(o<=9)y1;f=17;K i1;y1:k=o+k*10;h=M[
f+18];o=((W)h&255)-48;J(o<=9)z1;f=18;K i1;z1:h=M[f+19];J((h-58&255)>245)g1;k=o+k*10;f=19;i1:J(M[(
h&255)+16]!=1)g1;J(!k)g1;R4(a+65552)=g+f+1;K a2;g1:M[a+131248]=0;R8(a+131240)=~0ULL;R8(a+131232)=1;
F9(a+131216,a+8,a+131232);J(R4(a+131216))b2;F11(a+8);X;f1:X;b2:k=R8(a+131224);a2:J(m>=255)c2;J(
k>1000000)d2;J(m)e2;p=(U)k;g=0;K f2;e2:p=(U)k;g=0;J(m==1)g2;g=0;f=m;h2:h=f>>1;j=h+g;g=R4(n+(j<<2))
<p?j:g;f=f-h;J(f>1)h2;g2:g=g+(R4(n+(g<<2))<p);f2:J(m!=R4(a+131192))i2;F13(a+131192);n=R4(a+131196);
i2:f=n+(g<<2);J(m<=g)j2;g=m-g<<2;J(!g)j2;Copy(f+4,f,g);j2:R4(f)=p;m=m+1;R4(a+131200)=m;d2:l=l+1;J(
l==i)k2;K l2;d:X;a1:F14(a+8);R8(a+131256)=0;R8(a+131248)=0;R8(a+131240)=0;R8(a+131232)=0;F10(a,a+8,
a+131232);J(!R4(a))m2;J(!R4(a+4))n2;m2:f2=F15(a+8);n2:Stack(a+135456);return;k2:g=R4(a+65552);J(
g<=65556)o2;f=g;K p2;o2:r2:f=b+g;J(!M[(U)M[f]+16])q2;f=65557;g=g+1;J(g==65557)p2;K r2;q2:J(g>=65538)
s2;h=M[f];o=((W)h&255)-48;J(o<=9)t2;f=0;o=0;K u2;t2:h=M[f+1];k=((W)h&255)-48;J(k<=9)v2;f=1;K u2;v2:
o=k+o*10;h=M[f+2];k=((W)h&255)-48;J(k<=9)w2;f=2;K u2;w2:o=k+o*10;h=M[f+3];k=((W)h&255)-48;J(k<=9)x2;
f=3;K u2;x2:o=k+o*10;h=M[f+4];k=((W)h&255)-48;J(k<=9)y2;f=4;K u2;y2:o=k+o*10;h=M[f+5];k=((W)h&255)
-48;J(k<=9)z2;f=5;K u2;z2:o=k+o*10;h=M[f+6];k=((W)h&255)-48;J(k<=9)a3;f=6;K u2;a3:o=k+o*10;h=M[f+7];
k=((W)h&255)-48;J(k<=9)b3;f=7;K u2;b3:o=k+o*10;h=M[f+8];k=((W)h&255)-48;J(k<=9)c3;f=8;K u2;c3:o=k+o*
10;h=M[f+9];k=((W)h&255)-48;J(k<=9)d3;f=9;K u2;d3:o=k+o*10;h=M[f+10];k=((W)h&255)-48;J(k<=9)e3;f=10;
K u2;e3:o=k+o*10;h=M[f+11];k=((W)h&255)-48;J(k<=9)f3;f=11;K u2;f3:o=k+o*10;h=M[f+12];k=((W)h&255)
-48;J(k<=9)g3;f=12;K u2;g3:o=k+o*10;h=M[f+13];k=((W)h&255)-48;J(k<=9)h3;f=13;K u2;h3:o=k+o*10;h=M[
f+14];k=((W)h&255)-48;J(k<=9)i3;f=14;K u2;i3:o=k+o*10;h=M[f+15];k=((W)h&255)-48;J(k<=9)j3;f=15;K u2;
j3:o=k+o*10;h=M[f+16];k=((W)h&255)-48;J(k<=9)k3;f=16;K u2;k3:o=k+o*10;h=M[f+17];k=((W)h&255)-48;J(
k<=9)l3;f=17;K u2;l3:o=k+o*10;h=M[f+18];k=((W)h&255)-48;J(k<=9)m3;f=18;K u2;m3:h=M[f+19];J((
h-58&255)>245)n3;o=k+o*10;f=19;u2:J(M[(h&255)+16]!=1)n3;R4(a+65552)=g+f+1;K o3;n3:M[a+131248]=0;R8(
a+131240)=~0ULL;R8(a+131232)=0;F9(a+131216,a+8,a+131232);J(R4(a+131216))p3;F11(a+8);X;s2:X;p3:o=R8(
a+131224);o3:J(!o)q3;i=0;q=R4(a+131208);r=R4(a+131204);s=R4(a+131212);t=R4(a+131196);u=R4(a+131152);
v=R4(a+131128);w=R4(a+131156);x=R4(a+131132);t7:g=R4(a+65552);J(g<=65556)r3;f=g;K s3;r3:i=i+1;u3:
f=b+g;J(!M[(U)M[f]+16])t3;f=65557;g=g+1;J(g!=65557)u3;s3:X;t3:J(g>=65538)v3;h=M[f];l=((W)h&255)-48;
J(l<=9)w3;f=0;l=0;K x3;w3:h=M[f+1];k=((W)h&255)-48;J(k<=9)y3;f=1;K x3;y3:l=k+l*10;h=M[f+2];k=((W)
h&255)-48;J(k<=9)z3;f=2;K x3;z3:l=k+l*10;h=M[f+3];k=((W)h&255)-48;J(k<=9)a4;f=3;K x3;a4:l=k+l*10;
h=M[f+4];k=((W)h&255)-48;J(k<=9)b4;f=4;K x3;b4:l=k+l*10;h=M[f+5];k=((W)h&255)-48;J(k<=9)c4;f=5;K x3;
c4:l=k+l*10;h=M[f+6];k=((W)h&255)-48;J(k<=9)d4;f=6;K x3;d4:l=k+l*10;h=M[f+7];k=((W)h&255)-48;J(k<=9)
e4;f=7;K x3;e4:l=k+l*10;h=M[f+8];k=((W)h&255)-48;J(k<=9)f4;f=8;K x3;f4:l=k+l*10;h=M[f+9];k=((W)
h&255)-48;J(k<=9)g4;f=9;K x3;g4:l=k+l*10;h=M[f+10];k=((W)h&255)-48;J(k<=9)h4;f=10;K x3;h4:l=k+l*10;
h=M[f+11];k=((W)h&255)-48;J(k<=9)i4;f=11;K x3;i4:l=k+l*10;h=M[f+12];k=((W)h&255)-48;J(k<=9)j4;f=12;
K x3;j4:l=k+l*10;h=M[f+13];k=((W)h&255)-48;J(k<=9)k4;f=13;K x3;k4:l=k+l*10;h=M[f+14];k=((W)h&255)
-48;J(k<=9)l4;f=14;K x3;l4:l=k+l*10;h=M[f+15];k=((W)h&255)-48;J(k<=9)m4;f=15;K x3;m4:l=k+l*10;h=M[
f+16];k=((W)h&255)-48;J(k<=9)n4;f=16;K x3;n4:l=k+l*10;h=M[f+17];k=((W)h&255)-48;J(k<=9)o4;f=17;K x3;
o4:l=k+l*10;h=M[f+18];k=((W)h&255)-48;J(k<=9)p4;f=18;K x3;p4:h=M[f+19];J((h-58&255)>245)q4;l=k+l*10;
f=19;x3:J(M[(h&255)+16]!=1)q4;R4(a+65552)=g+f+1;K r4;q4:M[a+131248]=0;R8(a+131240)=~0ULL;R8(
a+131232)=0;F9(a+131216,a+8,a+131232);J(R8(a+131216)!=1)s4;l=R8(a+131224);r4:J(!!l)t4;f=1;h=x;K u4;
s4:F11(a+8);X;t4:g=0;y=0;m7:z=g;g=R4(a+65552);J(g<=65556)v4;f=g;K w4;v4:y4:f=b+g;J(!M[(U)M[f]+16])
x4;f=65557;g=g+1;J(g==65557)w4;K y4;x4:J(g>=65538)z4;h=M[f];k=((W)h&255)-48;J(k<=9)a5;k=0;f=0;K b5;
a5:h=M[f+1];a1=((W)h&255)-48;J(a1<=9)c5;f=1;K b5;c5:k=a1+k*10;h=M[f+2];a1=((W)h&255)-48;J(a1<=9)d5;
f=2;K b5;d5:k=a1+k*10;h=M[f+3];a1=((W)h&255)-48;J(a1<=9)e5;f=3;K b5;e5:k=a1+k*10;h=M[f+4];a1=((W)
h&255)-48;J(a1<=9)f5;f=4;K b5;f5:k=a1+k*10;h=M[f+5];a1=((W)h&255)-48;J(a1<=9)g5;f=5;K b5;g5:k=a1+k*
10;h=M[f+6];a1=((W)h&255)-48;J(a1<=9)h5;f=6;K b5;h5:k=a1+k*10;h=M[f+7];a1=((W)h&255)-48;J(a1<=9)i5;
f=7;K b5;i5:k=a1+k*10;h=M[f+8];a1=((W)h&255)-48;J(a1<=9)j5;f=8;K b5;j5:k=a1+k*10;h=M[f+9];a1=((W)
h&255)-48;J(a1<=9)k5;f=9;K b5;k5:k=a1+k*10;h=M[f+10];a1=((W)h&255)-48;J(a1<=9)l5;f=10;K b5;l5:
k=a1+k*10;h=M[f+11];a1=((W)h&255)-48;J(a1<=9)m5;f=11;K b5;m5:k=a1+k*10;h=M[f+12];a1=((W)h&255)-48;J(
a1<=9)n5;f=12;K b5;n5:k=a1+k*10;h=M[f+13];a1=((W)h&255)-48;J(a1<=9)o5;f=13;K b5;o5:k=a1+k*10;h=M[
f+14];a1=((W)h&255)-48;J(a1<=9)p5;f=14;K b5;p5:k=a1+k*10;h=M[f+15];a1=((W)h&255)-48;J(a1<=9)q5;f=15;
K b5;q5:k=a1+k*10;h=M[f+16];a1=((W)h&255)-48;J(a1<=9)r5;f=16;K b5;r5:k=a1+k*10;h=M[f+17];a1=((W)
h&255)-48;J(a1<=9)s5;f=17;K b5;s5:k=a1+k*10;h=M[f+18];a1=((W)h&255)-48;J(a1<=9)t5;f=18;K b5;t5:h=M[
f+19];J((h-58&255)>245)u5;k=a1+k*10;f=19;b5:J(M[(h&255)+16]!=1)u5;J(k>1000000)u5;R4(a+65552)=g+f+1;
K v5;u5:M[a+131248]=0;R8(a+131240)=1000000;R8(a+131232)=0;F9(a+131216,e,a+131232);J(R8(a+131216)!=1)
w5;k=R8(a+131224);v5:b1=(U)k;J(s>b1)x5;f=0;c1=0;J(b1<11)y5;g=10;z5:g=g*10;J(g<b1)z5;c1=g>>5;y5:d1=m;
switch(m){case 0:K a6;case 1:K b6;default:K c6;}c6:f=0;g=m;d6:h=g>>1;j=h+f;f=R4(t+(j<<2))>1023?f:j;
g=g-h;J(g>1)d6;b6:d1=f+(R4(t+(f<<2))<1024);a6:g=0;Fill(a+131232,0,4224);e1=m-d1;f1=d1<<2;g1=t+f1;
p=0;f6:h1=p+1;i1=g+132;J(d1)e6;g=i1;p=h1;J(i1!=4224)f6;i1=0;K g6;e6:n=a+131232+g;h=f1;g=t;i6:f=R4(g)
+p;j=f>>5;J(f>1055)h6;j=n+(j<<2);R4(j)=R4(j)|(U)1<<(f&31);g=g+4;h=h-4;J(h)i6;g=i1;p=h1;J(i1!=4224)
f6;i1=(R4(g1-4)>>5)+2;g6:j1=c1+1;k1=j1<<2;l1=k1+15&2147483632;m1=F17(l1);J(!m1)c2;J(!c1)j6;g=c1<<2;
J(!g)k6;Fill(m1,255,g);k6:R4(m1+g)=~0u;s=j1<<5;J((I)s<=(I)~0u)l6;J(s)m6;n1=1;s=0;K n6;j6:R4(m1)=~0u;
s=32;m6:n1=F17(s);J(!n1)c2;J(!s)n6;Fill(n1,0,s);n6:o1=i1&60;p1=i1&3;q1=c1+33;d1=0;f1=i1<34;j7:r1=k1;
g=0;h=q1;f=0;p6:J(R4(m1+g))o6;r1=r1-4;h=h-1;f=f+1;g=g+4;J(k1!=g)p6;K q6;o6:g=f<<5;J(s<g)r6;
s1=j1-f+32;j=s1<<2;t1=j+15&2147483632;u1=F17(t1);J(!u1)c2;p=!j;J(p)s6;Fill(u1,0,j);s6:v1=F17(t1);J(
!v1)c2;w1=0;J(p)t6;Fill(v1,0,j);t6:x1=m1+(f<<2);y1=n1+g;c1=s-g;g=h-32;z1=g>h?0:g;a2=g>1?g:1;b2=u1;
i7:c2=w1+32;J(w1!=z1)u6;X;u6:J(w1!=~32u)v6;X;v6:n=w1<<2;j=u1+n;J(w1&31)w6;f=x1+n;h=~30u;g=r1;x6:J(
!g)w6;p=R4(f);p=h?p?1:2:p!=0;g=g-4;h=h+1;f=f+4;J(p==2)x6;J(!p)w6;F7(j,v1,s1,g1,e1,w1);w6:d2=x1+n;
e2=R4(d2);h=R4(j);n=e2&(h^~0u);J(n)y6;p=0;K z6;y6:h1=w1<<5;p=0;h7:g=Ctz4(n);f=g|h1;J(f>=c1)a7;M[
y1+f]=d1;J(!f1)b7;p=(U)1<<(g&31)|p;J(!i1)c7;h=g*132;f=0;J(i1<4)d7;g=a+131232+h;R4(j)=R4(j)|R4(g);R4(
j+4)=R4(j+4)|R4(g+4);R4(j+8)=R4(j+8)|R4(g+8);R4(j+12)=R4(j+12)|R4(g+12);f=4;J(o1==4)e7;R4(j+16)=R4(
j+16)|R4(g+16);R4(j+20)=R4(j+20)|R4(g+20);R4(j+24)=R4(j+24)|R4(g+24);R4(j+28)=R4(j+28)|R4(g+28);f=8;
J(o1==8)e7;R4(j+32)=R4(j+32)|R4(g+32);R4(j+36)=R4(j+36)|R4(g+36);R4(j+40)=R4(j+40)|R4(g+40);R4(j+44)
=R4(j+44)|R4(g+44);f=12;J(o1==12)e7;R4(j+48)=R4(j+48)|R4(g+48);R4(j+52)=R4(j+52)|R4(g+52);R4(j+56)
=R4(j+56)|R4(g+56);R4(j+60)=R4(j+60)|R4(g+60);f=16;J(o1==16)e7;R4(j+64)=R4(j+64)|R4(g+64);R4(j+68)
=R4(j+68)|R4(g+68);R4(j+72)=R4(j+72)|R4(g+72);R4(j+76)=R4(j+76)|R4(g+76);f=20;J(o1==20)e7;R4(j+80)
=R4(j+80)|R4(g+80);R4(j+84)=R4(j+84)|R4(g+84);R4(j+88)=R4(j+88)|R4(g+88);R4(j+92)=R4(j+92)|R4(g+92);
f=24;J(o1==24)e7;R4(j+96)=R4(j+96)|R4(g+96);R4(j+100)=R4(j+100)|R4(g+100);R4(j+104)=R4(j+104)|R4(
g+104);R4(j+108)=R4(j+108)|R4(g+108);f=28;J(o1==28)e7;R4(j+112)=R4(j+112)|R4(g+112);R4(j+116)=R4(
j+116)|R4(g+116);R4(j+120)=R4(j+120)|R4(g+120);R4(j+124)=R4(j+124)|R4(g+124);f=32;e7:J(!p1)f7;d7:
g=f<<2;f=a+131232+(h+g);g=b2+g;h=p1;g7:R4(g)=R4(g)|R4(f);g=g+4;f=f+4;h=h-1;J(h)g7;f7:h=R4(j);c7:
n=n&((h|p)^~0u);J(!n)z6;K h7;a7:X;b7:X;z6:R4(v1+(c2<<2))=p;R4(d2)=p^e2;b2=b2+4;r1=r1-4;w1=w1+1;J(
w1!=a2)i7;F18(v1,t1);F18(u1,t1);d1=(d1&255)+1;J((d1&255)==d1)j7;q6:F18(m1,l1);J(!r)k7;F18(q,
r+15&~15u);K k7;l6:X;h6:X;z4:X;w5:F11(e);X;k7:q=n1;r=s;x5:J(s>b1)l7;X;r6:X;l7:f=M[q+b1];g=f^z;y=y+1;
J(y!=l)m7;R4(a+131208)=q;R4(a+131204)=r;R4(a+131212)=s;f=(f&255)==(z&255);h=f?x:w;u4:g=R4(a+65560);
J(h>16)n7;J(g<65521)o7;n7:J(!h)p7;f=f?v:u;s7:j=M[f];J(g!=65536)q7;F14(e);g=R4(a+65560);q7:J(g>65535)
r7;f=f+1;M[a+8+g]=j;g=R4(a+65560)+1;R4(a+65560)=g;h=h-1;J(h)s7;K p7;r7:X;o7:R4(a+65560)=g+h;g=a+8+g;
f=f?d:c;R8(g+8)=R8(f+8);R8(g)=R8(f);p7:J(i!=o)t7;K q3;c2:X;v3:X;w4:X;q3:g=R4(a+65560);J(g!=65536)u7;
F14(e);g=R4(a+65560);u7:J(g>65535)v7;M[a+8+g]=10;R4(a+65560)=R4(a+65560)+1;g=R4(a+131192);J(!g)w7;
F18(R4(a+131196),(g<<2)+15&~15u);w7:g=R4(a+131204);J(!g)x7;F18(R4(a+131208),g+15&~15u);x7:f=R4(
a+65552);J(f<65557)y7;c:X;v7:X;p2:X;c1:X;}S void F23(void){F12();}S void F26(void){F23();F5();X;}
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
F26();return 0;}
