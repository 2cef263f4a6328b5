/* POJ 2960 (HDU 1536), S-Nim.

A move takes s beads from one heap, for some s in a set S. The player who
cannot move loses.

Input: cases `k s1 .. sk`, then m, then m positions `l h1 .. hl`, until `0` or
the end of the input. k may be up to 255, and a heap up to 1,000,000.
Output: one line per case, with `W` or `L` for the first player in each position.

The Grundy value of a heap is the least value that no move from it reaches.
A position is lost exactly when the XOR of its heaps' values is 0. Finding
each value by its definition is the whole solution. A sieve finds the same
values, and we use it where it is likely faster.

Cost: n * k steps per case by the definition, where n is the largest heap. The
sieve takes at most about n * k * (10 + v) / 32, for v different values.

const LARGEST_HEAP: u64 = 1_000_000;
/// No Grundy value is above the count of moves, so with this limit it fits a byte.
const MOST_MOVES: u64 = 255;

/// The definition: the least value that no move reaches. `values` has the smaller heaps.
#[inline(never)] // It would crowd the loop of `extend`.
fn grundy(heap: usize, moves: &[usize], values: &[u8]) -> u8 {
	let mut reached = [false; 256];
	for s in moves.iter().take_while(|&&s| s <= heap) {
		reached[usize::from(values[heap - s])] = true;
	}
	reached.iter().take_while(|&&is_reached| is_reached).count() as u8
}

/// A set of moves, and its Grundy values so far.
#[derive(Default)]
struct Game {
	/// In ascending order.
	moves: Vec<usize>,
	values: Vec<u8>,
	/// The heap at which the last sieve ended.
	sieved: usize,
}

impl Game {
	fn allow(&mut self, beads: u64) {
		assert!(self.moves.len() < u8::MAX.into(), "too many moves");
		if beads <= LARGEST_HEAP {
			let place = up_to(beads as usize, &self.moves).len();
			self.moves.insert(place, beads as usize);
		}
	}

	/// The XOR of the heaps' values. The player to move wins exactly when it is not 0.
	fn nim_sum(&mut self, heaps: &[usize]) -> u8 {
		let largest = heaps.iter().copied().max().unwrap_or(0);
		if largest >= self.values.len() {
			// This loop does the same as the call, but is often slower:
			//	 for heap in self.values.len()..=largest {
			//		 self.values.push(grundy(heap, &self.moves, &self.values));
			//	 }
			self.learn(largest);
		}
		heaps.iter().fold(0, |sum, &heap| sum ^ self.values[heap])
	}

	// From here to `main` is the faster way to fill `values`. You may skip it.

	/// Fills `values` up to `largest`, in the way that looks cheaper. Either way is right.
	fn learn(&mut self, largest: usize) {
		let known = self.values.len();
		// A sieve must start again from 0, so it goes at least twice as far as we have been.
		let end = (largest + known).min(LARGEST_HEAP as usize);
		let moves = up_to(end, &self.moves);
		// Counting from the last sieve lets many small steps add up to a new one.
		if (largest - self.sieved) * moves.len() <= sieve_cost(end, moves) {
			self.values.resize(largest + 1, 0);
			extend(known, moves, &mut self.values);
		} else {
			self.values = Vec::new(); // The old table is freed first.
			self.values = sieve(end, moves);
			self.sieved = end;
		}
	}
}

/// The moves that take at most this many beads.
fn up_to(beads: usize, moves: &[usize]) -> &[usize] {
	&moves[..moves.partition_point(|&s| s <= beads)]
}

/// BIT[v] is the mask with only bit v, or 0 if v is too large.
const BIT: [u32; 256] = {
	let (mut bit, mut value) = ([0; 256], 0);
	while value < u32::BITS as usize {
		bit[value] = 1 << value;
		value += 1;
	}
	bit
};

/// `grundy` for each heap from `first` on, with a mask in place of its array if that is enough.
#[inline(never)] // On its own, it fits the registers of a 32-bit judge.
fn extend(first: usize, moves: &[usize], values: &mut [u8]) {
	for heap in first..values.len() {
		let mut reached = 0;
		for s in moves.iter().take_while(|&&s| s <= heap) {
			reached |= BIT[usize::from(values[heap - s])];
		}
		values[heap] = match reached {
			u32::MAX => grundy(heap, moves, values),
			_ => reached.trailing_ones() as u8,
		};
	}
}

// The sieve. Going up, we give value 0 to every heap with no move to a 0. Then we give
// value 1 to every remaining heap with no move to a 1, and so on. Each round needs only
// one bit per heap, so it handles many heaps at once.

/// A set of heaps is a list of words: heap h is bit h % BITS of word h / BITS.
const BITS: usize = usize::BITS as usize;
/// Words per span. Any count from 1 is right; it sets only the speed.
const SPAN: usize = BITS / 8;

/// About the time of `sieve`, where the definition takes 1 per heap and move.
/// poj2960/README.md says how it was measured. A bad estimate costs only speed.
fn sieve_cost(largest: usize, moves: &[usize]) -> usize {
	let (count, longest) = (moves.len(), moves.last().unwrap_or(&0));
	// Filling `above`, with up to 32 bits for each move.
	let setup = 32 * count;
	// 5 to give a heap its value. Then barring, by move or by word, whichever is less.
	let per_heap = 5 + (count / 2).min(longest / 64);
	// Making the lists costs about as much as 64 more heaps.
	setup + (largest + 64) * per_heap
}

/// The Grundy values of the heaps from 0 to `largest`.
#[inline(never)]
fn sieve(largest: usize, moves: &[usize]) -> Vec<u8> {
	// A long move must leave its span. With many moves, it is faster to call more of them short.
	let short = up_to((SPAN * BITS).max(10 * moves.len()), moves);
	let long = &moves[short.len()..];
	// Row h of `above` has the heaps in the next `reach` words with a short move to h.
	// `near << h` has those in its own word, and h itself. With 32 bits and the moves 2 and 5,
	// row 30 has the heaps 32 and 35, which are bits 0 and 3 of the next word.
	let reach = short.last().map_or(0, |s| s / BITS + 1);
	let (mut near, mut above) = (1, vec![0; BITS * reach]);
	for &s in short {
		near |= 1usize.checked_shl(s as u32).unwrap_or(0);
		for h in BITS.saturating_sub(s)..BITS {
			above[h * reach + (h + s) / BITS - 1] |= 1 << ((h + s) % BITS);
		}
	}
	let mut left = vec![usize::MAX; largest / BITS + 1];
	let mut values = vec![0; BITS * left.len()];
	for value in 0..=u8::MAX {
		// Start at the first word that has a heap without a value.
		let (left, values) = match left.iter().position(|&set| set != 0) {
			Some(first) => (&mut left[first..], &mut values[BITS * first..]),
			None => break,
		};
		// The heaps that cannot get this value, because they have a move to it.
		let mut barred = vec![0; left.len() + SPAN + reach];
		// The heaps given this value, after one span that stays empty.
		let mut given = vec![0; SPAN + left.len()];
		for word in 0..left.len() {
			if word % SPAN == 0 && left[word..].iter().take(SPAN).any(|&set| set != 0) {
				bar_by_long_moves(&mut barred[word..], &given, long, word);
			}
			let (mut free, mut taken) = (left[word] & !barred[word], 0);
			while free != 0 {
				let h = free.trailing_zeros() as usize;
				values[BITS * word + h] = value;
				taken |= 1 << h;
				free &= !(near << h);
				unite(&mut barred[word + 1..], &above[h * reach..][..reach]);
			}
			given[SPAN + word] = taken;
			left[word] ^= taken;
		}
	}
	values.truncate(largest + 1);
	values
}

/// Bars the heaps in the span at `word` with a long move to a heap of `given`. Such a
/// move lands before the span, where the round is complete, so it is one shifted copy.
#[inline(never)] // On its own it compiles to vector instructions.
fn bar_by_long_moves(barred: &mut [usize], given: &[usize], long: &[usize], word: usize) {
	assert!(
		long.iter().take(1).all(|&s| s >= SPAN * BITS),
		"a move is too short"
	);
	let start = BITS * (SPAN + word);
	for s in long.iter().take_while(|&&s| s < start) {
		let (first, shift) = ((start - s) / BITS, (start - s) % BITS);
		let landing = &given[first..first + SPAN + 1];
		for (i, set) in barred[..SPAN].iter_mut().enumerate() {
			// A plain `<< (BITS - shift)` would overflow if `shift` is 0.
			*set |= landing[i] >> shift | landing[i + 1] << 1 << (BITS - 1 - shift);
		}
	}
}

fn unite(set: &mut [usize], other: &[usize]) {
	set.iter_mut().zip(other).for_each(|(a, b)| *a |= b);
}

Generated by scripts/to-c from poj2960/src/main.rs (FNV-1a 09b33f96, to-c 2),
compiled to WebAssembly by rustc 1.95.0 and translated to C.
Options, which make submit keeps: --memory-limit 8000 --usize-bits 32
Here usize has 32 bits, so it may wrap where a 64-bit Rust build does not.
Read and edit the Rust, not this file. Submit as GCC or G++.
*/
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#if __BYTE_ORDER__!=__ORDER_LITTLE_ENDIAN__
#error "little-endian only"
#endif
#if __GNUC__*100+__GNUC_MINOR__==404
#define N volatile
#else
#define N
#endif
#if __GNUC__||__clang__
#define Y N __attribute__((may_alias,aligned(1)))
#else
#define Y
#endif
#if __cplusplus>=201103L
#define V
#else
#define V register
#endif
#define X exit(101)
#define S static
#define J(c) if(c)goto
#define K goto
#define A (char*)M
typedef unsigned U;typedef int I;
typedef unsigned long long W;typedef long long L;
S N unsigned char M[8192000];S U B=65536,G=8192000;
#define Stack(a) if((G=a)-B-256>sizeof M)Full();if(G<Q)Q=(U)G
S void Full(void){fputs("memory is full: 8000 KB; see to-c --memory-limit\n",stderr);X;}
U D=63;
S unsigned char E[sizeof M/128];
S U Q=sizeof M;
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
#define Copy(a,b,n) memmove(A+(a),A+(b),n)
#define Fill(a,v,n) memset(A+(a),(v)&255,n)
S U Pop(W v){v-=v>>1&~0ULL/3;v=(v&~0ULL/5)+(v>>2&~0ULL/5);
return(U)((v+(v>>4)&~0ULL/17)*(~0ULL/255)>>56);}
#ifdef __GNUC__
#define Ctz4(v) ((v)?(U)__builtin_ctz(v):32)
#else
S U Ctz4(U v){return Pop(~v&v-1);}
#endif
#define Z0 ((U)sizeof M-131664)
S void F8(U a){exit(fflush(stdout)?1:(I)a);}S void F10(U a){F8(a);X;}S void F9(void){F10(0);X;}
S U F2(U a,U b){b=(U)fread(A+a,1,b,stdin);if(!b&&ferror(stdin))exit(1);return b;}S void F0(U a,U b){
if(fwrite(A+a,1,b,stdout)!=b)exit(1);}S void F1(void){if(fflush(stdout))exit(1);}S void F20(U a){
V U b=0;b=R4(a+65552);J(b>=65537)a;J(!b)b;M[a+131115]=M[a+b-1]!=10;F0(a,b);b:F1();R4(a+65552)=0;
return;a:X;}S U F25(U a){V U b=0,c=0,d=0,e=0,f=0;F20(a);b=0;J(M[a+131114])a;b=R4(a+65548)-1;J(
b>=65558)b;c=a+65556;M[a+65556]=M[c+b];d=a+65557;e=R4(10008);J(e)c;b=F2(d,65536);K d;c:b=0-e;
b=b<65536?b:65536;J(!b)e;Copy(d,e+1816,b);e:R4(10008)=b+e;d:b=b+1;R4(a+65548)=b;J(b>65557)f;M[
c+b]=0;R4(a+65544)=1;b=R4(a+65548);M[a+131114]=b==1;b=b!=1;a:return b;f:X;b:X;}S void F26(U a,U b,
U c){V U d=0,e=0,f=0,g=0,h=0,j=0,k=0;V W i=0;J(!c)a;d=c-7;e=d>c?0:d;f=(b+3&~3u)-b;d=0;a1:g=M[b+d];
h=(U)(signed char)g;J((I)h<(I)0)b;J(f-d&3)c;J(d>=e)d;e:g=b+d;J((R4(g+4)|R4(g))&2155905152u)d;d=d+8;
J(d<e)e;K d;b:i=1103806595072ULL;switch((U)M[g+1560]-2){case 0:K f;case 1:K g;case 2:K h;default:
K i;}f:g=d+1;J(g<c)j;i=0;K i;g:j=d+1;J(j<c)k;i=0;K i;h:j=d+1;J(j<c)l;i=0;K i;j:k=(U)R1(b+g);J((I)k>(
I)~64u)i;K m;k:j=(U)R1(b+j);switch(g-224){case 0:K n;case 13:K o;default:K p;}n:J((j&~31u)==~95u)q;
K i;o:J((I)j>(I)~96u)i;K q;p:J((h+31&255)<12)r;J((h&~1u)!=~17u)i;J((I)j<(I)~63u)q;K i;r:J((I)j<(I)
~63u)q;K i;l:j=(U)R1(b+j);switch(g-240){case 0:K s;case 4:K t;default:K u;}u:J((h+15&255)>2)i;J((I)
j<(I)~63u)v;K i;s:J((j+112&255)<48)v;K i;t:J((I)j>(I)~112u)i;v:g=d+2;J(g<c)w;i=0;K i;w:k=(U)R1(b+g);
J((I)k<=(I)~64u)x;i=2203318222848ULL;K i;x:i=0;g=d+3;J(g>=c)i;k=(U)R1(b+g);J((I)k<(I)~63u)m;
i=3302829850624ULL;K i;q:i=0;g=d+2;J(g>=c)i;k=(U)R1(b+g);J((I)k<=(I)~64u)m;i=2203318222848ULL;i:R8(
a+4)=i|(W)d;R4(a)=1;return;m:d=g+1;K y;c:d=d+1;K y;d:J(d>=c)y;z:k=(U)R1(b+d);J((I)k<(I)0)y;d=d+1;J(
c!=d)z;K a;y:J(d<c)a1;a:R4(a+8)=c;R4(a+4)=b;R4(a)=0;}S void F15(U a,U b,U c){V U d=0,e=0,f=0,g=0,
h=0,i=0,j=0,k=0,l=0,m=0,n=0,o=0;d=G-16;Stack(d);e=b+65556;f=R4(b+65544);g=0;h=0;m1:J(f<R4(b+65548))
a;J(!(F25(b)))b;f=R4(b+65544);a:i=f;J(i>=65558)c;f=i+1;R4(b+65544)=f;M[c+g]=M[e+i];i=g+1;J(i<h)d;
F26(d+4,c+h,i-h);J(R4(d+4)!=1)e;g=i;J(!M[d+12])f;K g;e:j=R4(d+8);switch(R4(d+12)){case 0:K h;case 1:
K i;default:K j;}j:g=M[j];K k;i:g=M[j];J(!g)g;k:o=(U)(signed char)g;k=(I)o>(I)~0u;J(k)l;l=(U)M[
j+1]&63;m=g&31;n=g&255;J(n>223)m;l=m<<6|l;K n;l:l=g&255;K n;m:l=l<<6|(U)M[j+2]&63;J(n>=240)o;
l=l|m<<12;K n;o:l=l<<6|(U)M[j+3]&63|m<<18&1835008;n:J(l-9<5)p;J(l==32)p;J(l<128)q;m=0;n=l>>8;switch(
n-22){case 0:K r;case 1:K s;case 2:K s;case 3:K s;case 4:K s;case 5:K s;case 6:K s;case 7:K s;
case 8:K s;case 9:K s;case 10:K t;case 11:K s;case 12:K s;case 13:K s;case 14:K s;case 15:K s;
case 16:K s;case 17:K s;case 18:K s;case 19:K s;case 20:K s;case 21:K s;case 22:K s;case 23:K s;
case 24:K s;case 25:K s;case 26:K u;default:K v;}r:m=l==5760;K s;u:m=l==12288;K s;v:J(n)s;m=M[(
l&255)+1304];K s;t:m=((U)M[(l&255)+1304]&2)>>1;s:J(l!=65279&(m^1))w;J(h)x;K w;q:J(l!=26)w;p:J(!h)w;
x:g=i;K b;c:X;d:X;w:J(k)y;l=(U)M[j+1]&63;k=g&31;g=g&255;J(g>223)z;g=k<<6|l;K a1;y:g=g&255;K a1;z:
l=l<<6|(U)M[j+2]&63;J(g>=240)b1;g=l|k<<12;K a1;b1:g=l<<6|(U)M[j+3]&63|k<<18&1835008;a1:J(g-9>=5)c1;
g=h;K f;c1:J(g!=32)d1;g=h;K f;d1:J(g<128)e1;j=0;l=g>>8;switch(l-22){case 0:K f1;case 1:K g1;case 2:
K g1;case 3:K g1;case 4:K g1;case 5:K g1;case 6:K g1;case 7:K g1;case 8:K g1;case 9:K g1;case 10:
K h1;case 11:K g1;case 12:K g1;case 13:K g1;case 14:K g1;case 15:K g1;case 16:K g1;case 17:K g1;
case 18:K g1;case 19:K g1;case 20:K g1;case 21:K g1;case 22:K g1;case 23:K g1;case 24:K g1;case 25:
K g1;case 26:K i1;default:K j1;}f1:j=g==5760;K g1;i1:j=g==12288;K g1;j1:J(l)g1;j=M[(g&255)+1304];
K g1;h1:j=((U)M[(g&255)+1304]&2)>>1;g1:J(g!=65279)k1;g=h;K f;k1:J(!(j&1))h;g=h;K f;e1:J(g!=26)h;g=h;
K f;h:J(i!=9)l1;g=h;J(!(R8(c)^3472328296227680304ULL|(W)M[c+8]^48))f;l1:h=i;g=i;f:J(g<32)m1;b:g=(g^
h)&(U)0-!M[b+131114]^g;J(g<33)n1;X;n1:F26(d+4,c,g);g=(0^R4(d+8))&(U)0-!R4(d+4)^0;h=R4(d+12);K o1;g:
g=0;o1:R4(a+4)=h;R4(a)=g;Stack(d+16);}S void F16(U a){V U b=0;F20(a);J(!M[a+131115])a;b=R4(a+65552);
J(b!=65536)b;F20(a);b=R4(a+65552);b:J(b>65535)c;M[a+b]=10;R4(a+65552)=R4(a+65552)+1;a:F20(a);F10(1);
X;c:X;}S void F41(U a,W b,W c,W d,W e){V W f=0,g=0,h=0,i=0,j=0,k=0;f=d&4294967295ULL;
g=b&4294967295ULL;h=f*g;i=d>>32;g=i*g;j=b>>32;f=g+f*j;k=h+(f<<32);R8(a)=k;R8(a+8)=i*j+((W)(f<g)
<<32|f>>32)+(W)(k<h)+(e*b+d*c);}S void F14(U a,U b,U c){V U d=0,f=0,g=0,h=0,i=0;V W e=0,j=0;d=G-64;
Stack(d);e=0;R8(d+56)=0;R8(d+48)=0;R8(d+40)=0;R8(d+32)=0;F15(d+24,b,d+32);f=R4(d+24);J(!f)a;g=R4(
d+28);J(!g)b;h=M[f];J(h==43)a;i=1;J(g!=1)c;J(h!=45)d;K a;c:J(g>=17)e;i=g;d:e=0;f:g=(U)M[f]-48;J(g>9)
a;f=f+1;e=e*10+(W)g;i=i-1;J(i)f;K g;e:e=0;h:J(!g)g;Mul(F41,d,e,0,10,0);J(R8(d+8)!=0)a;i=(U)M[f]-48;
J(i>9)a;f=f+1;g=g-1;j=R8(d);e=j+(W)i;J(e>=j)h;K a;g:J(R8(c)>e)a;j=R8(c+8);J(!M[c+16])i;J(e>=j)a;K j;
i:J(e>j)a;j:R8(a+8)=e;e=1;b:R8(a)=e;Stack(d+64);return;a:F16(b);X;}S U F3(void){return(U)B;}S U F5(
U a){return E[a/128]>>a/16%8&1;}S void F6(U a){E[a/128]=E[a/128]^1<<a/16%8;}S U F34(U a){V U b=0,
c=0,d=0,e=0;J(!(F5(a)))a;b=R4(a+12);c=R4(a+8);d=R4(a+4);e=R4(a);R4(d)=e;R4(e+4)=d;R4((c<<2)+10020)
=e==a?0:e;F6(a);a=b+a;F6(a);a:return a;}S U F35(U a){V U b=0;b=0;J(!(F5(a)))a;b=R4(a-4);a:return b;}
S void F7(U a){B=a;Stack(G);}S void F40(U a,U b){V U c=0,d=0,e=0,f=0,g=0;c=~0u;a:c=c+1;J(b>>(c&31)
>31)a;d=c<<2;e=d+10020;f=a;g=a;d=R4(d+10020);J(!d)b;f=R4(d+4);g=d;b:R4(a+12)=b;R4(a+8)=c;R4(a+4)=f;
R4(a)=g;c=b+a;R4(c-4)=b;R4(f)=a;R4(g+4)=a;R4(e)=a;F6(a);F6(c);}S void F37(U a,U b){V U c=0;c=F3();J(
b==c)a;J(b<=a)b;F40(a,b-a);b:return;a:F7(a);b=R4(10128);R4(10128)=a>b?a:b;}S void F39(U a,U b){
V U c=0,d=0;d=F35(a);c=a-d;d=F34(c);d=F34(b+a);F37(c,d);}S void F21(U a,U b){b=b+15&~15u;R4(10016)
=R4(10016)+b;J(b<257)a;J(b+a!=R4(10012))b;J(R4(11160)-a<262145)c;b:F39(a,b);return;c:R4(10012)=a;
return;a:b=b<<2;R4(a)=R4(b+10132);R4(b+10132)=a;}S U F36(U a){V U b=0,c=0,d=0,e=0;b=0;c=10016;a:
c=c+4;d=b;b=d+1;J(a>>(d&31)>31)a;e=a<4097?8:26;J(d>e)b;d=e-b+2;e:b=R4(c);J(!b)c;J(R4(b+12)>=a)d;R4(
c)=R4(b);c:c=c+4;d=d-1;J(d)e;b:b=F3();d:return b;}S U F29(U a){V U b=0,c=0,d=0,e=0;b=a+15&~15u;J(
b>=257)a;c=b<<2;a=R4(c+10132);J(!a)a;R4(c+10132)=R4(a);return a;a:J(R4(10016)+b<=32768)b;R4(10016)
=0;a=256;e:d=a<<2;c=R4(d+10132);J(c)c;a=a-16;K d;c:R4(d+10132)=R4(c);F39(c,a);d:J(a)e;b:c=R4(11160);
a=R4(10012);J(c>a+4096)f;F39(a,c-a);c=F36(8192);a=F34(c);R4(10012)=c;d=c+262144;c=c<a?a<d?a:d:d;R4(
11160)=c;F37(c,a);f:a=F36(b);J(b>=4097)g;e=F3();J(a!=e)g;a=R4(10012);R4(10012)=a+b;return a;g:e=F34(
a);F37(a+b,e);return a;}S void F32(U a,U b,U c,U d,U e,U f){V U g=0,h=0,i=0,k=0,l=0,m=0;V W j=0;g=1;
h=0;i=4;j=(W)f*(W)d;J((U)(j>>32))a;d=(U)j;J(d>2147483648u+D-63-e)a;J(!b)b;h=b*f;g=(h+15&~15u)+c;J(
d>256)c;i=c;K d;c:g=F34(g);f=F3();b=F35(c);i=d+15&~15u;J((U)(i+c>g)&g!=f)e;e=c;k=i-h;J((k<b?k:b)
<=h>>1)f;e:l=F35(c);e=c-l;l=F34(e);f:J(d<=h>>3)g;J(g==f)h;J(e+i<=g)h;i=e;K d;g:J(i>=4097)i;i=e;K d;
i:l=F36(i);m=F3();J(l==m)j;i=e;K d;j:J((U)(g==f)|e+i<=g)h;i=e;K d;h:J(e==c)k;J(!h)k;Copy(e,c,h);k:
F37(e+i,g);K l;b:J(!d)l;e=F29(d);K l;d:e=F29(d);J(!h)m;Copy(e,c,h);m:F21(i,g-i);l:R4(a+4)=e;g=0;i=8;
h=d;a:R4(a+i)=h;R4(a)=g;}S void F19(U a){V U b=0,c=0,d=0,e=0;b=G-16;Stack(b);c=R4(a);e=c;c=c<<1;
c=c>4?c:4;F32(b+4,e,R4(a+4),c,4,4);J(R4(b+4)!=1)a;X;a:d=R4(b+8);R4(a)=c;R4(a+4)=d;Stack(b+16);}
S void F11(U a,U b,U c,U d,U e,U f,U g){V U h=0,i=0,j=0,k=0,l=0,m=0;J(!f)a;J(R4(e)<=127)b;h=f<<2;i=(
g<<5)+128;j=b>3;e:f=R4(e);J(i<=f)a;g=i-f;f=g>>5;k=f+5;J(k>d)c;J(!j)d;e=e+4;f=c+(f<<2);g=g&31;l=R4(
f+4);k=g^31;R4(a)=R4(a)|R4(f)>>(g&31)|l<<1<<(k&31);m=R4(a+4)|l>>(g&31);l=R4(f+8);R4(a+4)=m|l<<1<<(
k&31);m=R4(a+8)|l>>(g&31);l=R4(f+12);R4(a+8)=m|l<<1<<(k&31);R4(a+12)=R4(a+12)|l>>(g&31)|R4(f+16)
<<1<<(k&31);h=h-4;J(h)e;a:return;b:X;c:X;d:X;}S U F4(void){return Q-256;}S U F28(U a){V U b=0,c=0,
d=0;b=R4(10128);c=F29(a);a=c+a;b=b<a?b:a;d=b-c;b=d>b?0:d;J(!b)a;Fill(c,0,b);a:b=F4();d=b>c?b:c;
b=a-d;a=b>a?0:b;J(!a)b;Fill(d,0,a);b:return c;}S void F22(U a,U b,U c,U d){V U e=0,f=0,g=0,h=0,i=0,
j=0,k=0,l=0,m=0,n=0,o=0,p=0,q=0,r=0,s=0,t=0,u=0,v=0,w=0,x=0,y=0,z=0,a1=0,b1=0,c1=0,d1=0,e1=0,f1=0,
g1=0,h1=0,i1=0,j1=0,k1=0,l1=0,m1=0,n1=0,o1=0,p1=0,q1=0,r1=0,s1=0,t1=0,u1=0,v1=0,w1=0,x1=0,y1=0,z1=0,
a2=0,b2=0,c2=0,d2=0,e2=0;e=d*10;f=e>128?e:128;e=0;g=c;h=d;switch(d){case 0:K a;case 1:K b;default:
K c;}c:e=0;i=d;d:j=i>>1;k=j+e;e=R4(c+(k<<2))>f?e:k;i=i-j;J(i>1)d;b:e=e+(R4(c+(e<<2))<=f);d=d-e;g=c+(
e<<2);J(e)e;h=0;K a;e:h=(R4(g-4)>>5)+1;a:l=h<<5;J(l>1073741823)f;e=h<<7;J(e>=2147483645)f;J(e)g;m=4;
n=0;K h;g:m=F28(e);n=l;h:o=1;J(c==g)i;o=1;m:p=R4(c);q=p<32;e=32-p;i=e>32?0:e;J(i>31)j;f=p+32;j=(p^
32)&(U)0-!q^p;e=f-j;i=h*i-1;j=0-j;l:k=i+(e>>5);J(k>=l)k;k=m+(k<<2);R4(k)=R4(k)|(U)1<<(f+j&31);e=e+1;
i=i+h;j=j+1;J(!j)j;K l;k:X;j:o=(q?(U)1<<(p&31):0)|o;c=c+4;J(c!=g)m;i:e=b>>5;r=e+1;s=r<<2;t=F29(s);J(
e)n;R4(t)=~0u;u=32;K o;n:i=e<<2;J(!i)p;Fill(t,255,i);p:R4(t+i)=~0u;u=r<<5;o:v=F28(u);R4(a+8)=u;R4(
a+4)=v;R4(a)=u;w=e+5;x=h+e+4;y=0;j1:z=x;j=s;i=w;a1=0;e=t;r:J(R4(e))q;z=z-1;i=i-1;a1=a1+1;e=e+4;
j=j-4;J(j)r;K s;q:j=a1<<5;J(u<j)t;b1=h+i;c1=a1<<2;d1=t+c1;e1=0;e=i-4;f1=e>i?0:e;g1=e>1?e:1;h1=c1+12;
i1=c1+8;j1=c1+4;k1=v+j;l1=u-j;m1=r-a1+4;n1=m1+h;o1=n1<<2;p1=F28(o1);q1=m1<<2;r1=F28(q1);f=p1;i1:J(
e1&3)u;e=e1<<2;J(c1+e==s)u;i=d1+e;J(R4(i))v;J(e+j1==s)u;J(R4(i+4))v;J(e+i1==s)u;J(R4(i+8))v;J(
e+h1==s)u;J(!R4(i+12))u;v:F11(p1+e,n1-e1,r1,m1,g,d,e1);u:J(e1==b1)w;s1=e1+1;e=e1<<2;t1=d1+e;u1=R4(
t1);v1=u1&(R4(p1+e)^~0u);J(v1)x;w1=0;K y;x:e=h<z?h:z;q=e&~3u;x1=(e&3)<<2;e=n1-s1;y1=h<e?h:e;e=x-(
a1+e1);e=h<e?h:e;z1=e&3;a2=e1<<5;w1=0;b2=e-1<3;g1:e=Ctz4(v1);i=e|a2;J(i>=l1)z;M[k1+i]=y;i=e*h;J(l<i)
a1;j=l-i;J(h>j)b1;c2=(U)1<<(e&31);v1=v1&(o<<(e&31)^~0u);J(!y1)c1;k=m+(i<<2);c=0;J(b2)d1;e=0;c=0;e1:
i=f+e;j=i+4;d2=j;e2=R4(j);j=k+e;R4(d2)=e2|R4(j);p=i+8;R4(p)=R4(p)|R4(j+4);p=i+12;R4(p)=R4(p)|R4(j+8)
;i=i+16;R4(i)=R4(i)|R4(j+12);e=e+16;c=c+4;J(q!=c)e1;J(!z1)c1;d1:e=c<<2;i=x1;f1:j=f+e+4;R4(j)=R4(j)
|R4(k+e);e=e+4;i=i-4;J(i)f1;c1:w1=c2|w1;J(!v1)y;K g1;w:X;z:X;a1:X;b1:X;y:e=e1+4;J(e1==f1)h1;R4(r1+(
e<<2))=w1;R4(t1)=u1^w1;z=z-1;f=f+4;e1=s1;J(s1!=g1)i1;F21(r1,q1);F21(p1,o1);y=(y&255)+1;J((y&255)==y)
j1;K s;h1:X;t:X;f:X;s:J(b>=u)k1;R4(a+8)=b+1;k1:F21(t,s);J(!n)l1;F21(m,n<<2);l1:;}S void F23(U a,U b,
U c){V U d=0,e=0;d=G-16;Stack(d);b=c+b;J(b>=c)a;X;a:c=R4(a);e=c;c=c<<1;c=b>c?b:c;c=c>8?c:8;F32(d+4,
e,R4(a+4),c,1,1);J(R4(d+4)!=1)b;X;b:b=R4(d+8);R4(a)=c;R4(a+4)=b;Stack(d+16);}S U F31(U a,U b,U c,
U d,U e){V U f=0,g=0;f=G-256;Stack(f);Fill(f,0,256);J(!c)a;c=c<<2;c:g=R4(b);J(a<g)a;g=a-g;J(g<e)b;X;
b:b=b+4;M[f+M[d+g]]=1;c=c-4;J(c)c;a:a=~255u;h:b=f+a;J(M[b+256]!=1)d;J(M[b+257]!=1)e;J(M[b+258]!=1)f;
J(M[b+259]!=1)g;a=a+4;J(a)h;b=256;K i;d:b=a+256;K i;e:b=a+257;K i;f:b=a+258;K i;g:b=a+259;i:Stack(
f+256);return b;}S void F24(U a,U b,U c,U d,U e){V U f=0,g=0,h=0,i=0;J(a>=e)a;f=c<<2;h:J(c)b;g=0;
K c;b:h=0;g=0;f:i=R4(b+h);J(a<i)d;i=a-i;J(i>=e)e;g=R4(((U)M[d+i]<<2)+280)|g;h=h+4;J(f!=h)f;d:J(
g!=~0u)c;h=F31(a,b,c,d,e);K g;e:X;c:h=Ctz4(g^~0u);g:M[d+a]=h;h=a+1;a=h;J(h!=e)h;a:;}S void F17(void)
{V U a=0,b=0,c=0,d=0,e=0,f=0,g=0,h=0,i=0,j=0,k=0,l=0,m=0,n=0,p=0,r=0,v=0,w=0,x=0,y=0,z=0,a1=0,b1=0;
V W o=0,q=0,s=0,t=0,u=0;a=(U)sizeof M-131664;Stack(Z0);b=Z0+65564;Fill(b,0,65558);Fill(Z0+8,0,65536)
;R8(Z0+65552)=4294967297ULL;R2(Z0+131122)=0;R4(Z0+65560)=0;R8(Z0+65544)=1;R8(Z0+131137)=0;M[
Z0+131136]=76;R4(Z0+131132)=1;R4(Z0+131128)=276;R8(Z0+131144)=0;R8(Z0+131161)=0;M[Z0+131160]=87;R4(
Z0+131156)=1;R4(Z0+131152)=277;R8(Z0+131168)=0;Fill(Z0+131176,0,400);c=Z0+131176+4;d=Z0+8+65557;
e=Z0+131592+12;f=Z0+131128+32;g=Z0+131128+8;h=Z0+8;i=1;t5:j=d+i;k=i;e:l=b+k;i=M[l];J(M[i+16])a;J(
k>65537)b;m=i-48;J(m<10)c;m=0;l=0;K d;b:X;a:j=j+1;i=65558;k=k+1;J(k!=65558)e;K f;c:i=M[l+1];n=i-48;
J(n<=9)g;l=1;K d;g:m=n+m*10;i=M[l+2];n=i-48;J(n<=9)h;l=2;K d;h:m=n+m*10;i=M[l+3];n=i-48;J(n<=9)i;
l=3;K d;i:m=n+m*10;i=M[l+4];n=i-48;J(n<=9)j;l=4;K d;j:m=n+m*10;i=M[l+5];n=i-48;J(n<=9)k;l=5;K d;k:
m=n+m*10;i=M[l+6];n=i-48;J(n<=9)l;l=6;K d;l:m=n+m*10;i=M[l+7];n=i-48;J(n<=9)m;l=7;K d;m:m=n+m*10;
i=M[l+8];n=i-48;J(n<=9)n;l=8;K d;n:m=n+m*10;i=M[l+9];l=9;d:o=(W)m;J((i&255)<48)o;j=j+l;p:J(l==20)o;
J((i&255)>57)o;J(o>=1844674407370955161ULL)o;o=(((W)i&255)+4294967248ULL&4294967295ULL)+o*10;l=l+1;
i=M[j];j=j+1;J(i>47)p;o:J(M[(i&255)+16]!=1)q;J(o<256)r;q:M[Z0+131608]=0;R8(Z0+131600)=255;R8(
Z0+131592)=0;F14(Z0+131576,Z0+8,Z0+131592);i=R4(Z0+131576);o=R8(Z0+131584);K s;r:R8(Z0+131584)=o;R8(
Z0+131576)=1;i=1;R4(Z0+65552)=k+l+1;s:J(!i)t;J(o-1>254)t;p=0;R4(Z0+131616)=0;R8(Z0+131608)=1;q=0;R8(
Z0+131600)=0;R8(Z0+131592)=17179869184ULL;n=4;x1:k=R4(Z0+65552);J(k<=65557)u;i=k;K v;u:j=d+k;a1:
l=b+k;i=M[l];J(M[i+16])w;J(k>65537)x;m=i-48;J(m<10)y;m=0;l=0;K z;x:X;w:j=j+1;i=65558;k=k+1;J(
k!=65558)a1;v:X;y:i=M[l+1];r=i-48;J(r<=9)b1;l=1;K z;b1:m=r+m*10;i=M[l+2];r=i-48;J(r<=9)c1;l=2;K z;
c1:m=r+m*10;i=M[l+3];r=i-48;J(r<=9)d1;l=3;K z;d1:m=r+m*10;i=M[l+4];r=i-48;J(r<=9)e1;l=4;K z;e1:
m=r+m*10;i=M[l+5];r=i-48;J(r<=9)f1;l=5;K z;f1:m=r+m*10;i=M[l+6];r=i-48;J(r<=9)g1;l=6;K z;g1:m=r+m*
10;i=M[l+7];r=i-48;J(r<=9)h1;l=7;K z;h1:m=r+m*10;i=M[l+8];r=i-48;J(r<=9)i1;l=8;K z;i1:m=r+m*10;i=M[
l+9];l=9;z:s=(W)m;J((i&255)<48)j1;j=j+l;k1:J(l==20)j1;J((i&255)>57)j1;J(s>=1844674407370955161ULL)
j1;s=(((W)i&255)+4294967248ULL&4294967295ULL)+s*10;l=l+1;i=M[j];j=j+1;J(i>47)k1;j1:J(M[(i&255)
+16]!=1)l1;J(!s)l1;R4(Z0+65552)=k+l+1;K m1;l1:M[Z0+131656]=0;R8(Z0+131648)=~0ULL;R8(Z0+131640)=1;
F14(Z0+131624,Z0+8,Z0+131640);J(R4(Z0+131624))n1;F16(Z0+8);X;n1:s=R8(Z0+131632);m1:J(p>=255)o1;J(
s>1000000)p1;m=(U)s;k=0;i=p;switch(p){case 0:K q1;case 1:K r1;default:K s1;}s1:k=0;i=p;t1:j=i>>1;
l=j+k;k=R4(n+(l<<2))>m?k:l;i=i-j;J(i>1)t1;r1:i=k+(R4(n+(k<<2))<=m);q1:J(p!=R4(Z0+131592))u1;F19(
Z0+131592);n=R4(Z0+131596);u1:k=n+(i<<2);J(p<=i)v1;i=p-i<<2;J(!i)v1;Copy(k+4,k,i);v1:R4(k)=m;p=p+1;
R4(Z0+131600)=p;p1:q=q+1;J(q==o)w1;K x1;o1:X;t:F20(Z0+8);R8(Z0+131200)=0;R8(Z0+131192)=0;R8(
Z0+131184)=0;R8(Z0+131176)=0;F15(Z0,Z0+8,Z0+131176);Stack(Z0+131664);return;w1:k=R4(Z0+65552);J(
k<=65557)y1;i=k;K z1;y1:j=d+k;e2:l=b+k;i=M[l];J(M[i+16])a2;J(k>65537)b2;m=i-48;J(m<10)c2;m=0;l=0;
K d2;b2:X;a2:j=j+1;i=65558;k=k+1;J(k!=65558)e2;z1:X;c2:i=M[l+1];n=i-48;J(n<=9)f2;l=1;K d2;f2:m=n+m*
10;i=M[l+2];n=i-48;J(n<=9)g2;l=2;K d2;g2:m=n+m*10;i=M[l+3];n=i-48;J(n<=9)h2;l=3;K d2;h2:m=n+m*10;
i=M[l+4];n=i-48;J(n<=9)i2;l=4;K d2;i2:m=n+m*10;i=M[l+5];n=i-48;J(n<=9)j2;l=5;K d2;j2:m=n+m*10;i=M[
l+6];n=i-48;J(n<=9)k2;l=6;K d2;k2:m=n+m*10;i=M[l+7];n=i-48;J(n<=9)l2;l=7;K d2;l2:m=n+m*10;i=M[l+8];
n=i-48;J(n<=9)m2;l=8;K d2;m2:m=n+m*10;i=M[l+9];l=9;d2:t=(W)m;J((i&255)<48)n2;j=j+l;o2:J(l==20)n2;J((
i&255)>57)n2;J(t>=1844674407370955161ULL)n2;t=(((W)i&255)+4294967248ULL&4294967295ULL)+t*10;l=l+1;
i=M[j];j=j+1;J(i>47)o2;n2:J(M[(i&255)+16]!=1)p2;R4(Z0+65552)=k+l+1;K q2;p2:M[Z0+131656]=0;R8(
Z0+131648)=~0ULL;R8(Z0+131640)=0;F14(Z0+131624,Z0+8,Z0+131640);J(R4(Z0+131624))r2;F16(Z0+8);X;r2:
t=R8(Z0+131632);q2:J(!t)s2;u=0;v=R4(Z0+131152);w=R4(Z0+131128);x=R4(Z0+131156);y=R4(Z0+131132);o5:
k=R4(Z0+65552);J(k<=65557)t2;i=k;K u2;t2:u=u+1;j=d+k;z2:l=b+k;i=M[l];J(M[i+16])v2;J(k>65537)w2;
m=i-48;J(m<10)x2;m=0;l=0;K y2;w2:X;v2:j=j+1;i=65558;k=k+1;J(k!=65558)z2;u2:X;x2:i=M[l+1];n=i-48;J(
n<=9)a3;l=1;K y2;a3:m=n+m*10;i=M[l+2];n=i-48;J(n<=9)b3;l=2;K y2;b3:m=n+m*10;i=M[l+3];n=i-48;J(n<=9)
c3;l=3;K y2;c3:m=n+m*10;i=M[l+4];n=i-48;J(n<=9)d3;l=4;K y2;d3:m=n+m*10;i=M[l+5];n=i-48;J(n<=9)e3;
l=5;K y2;e3:m=n+m*10;i=M[l+6];n=i-48;J(n<=9)f3;l=6;K y2;f3:m=n+m*10;i=M[l+7];n=i-48;J(n<=9)g3;l=7;
K y2;g3:m=n+m*10;i=M[l+8];n=i-48;J(n<=9)h3;l=8;K y2;h3:m=n+m*10;i=M[l+9];l=9;y2:q=(W)m;J((i&255)<48)
i3;j=j+l;j3:J(l==20)i3;J((i&255)>57)i3;J(q>=1844674407370955161ULL)i3;q=(((W)i&255)
+4294967248ULL&4294967295ULL)+q*10;l=l+1;i=M[j];j=j+1;J(i>47)j3;i3:J(M[(i&255)+16]!=1)k3;R4(
Z0+65552)=k+l+1;K l3;k3:M[Z0+131656]=0;R8(Z0+131648)=~0ULL;R8(Z0+131640)=0;F14(Z0+131624,Z0+8,
Z0+131640);J(R8(Z0+131624)!=1)m3;q=R8(Z0+131632);l3:J(!!q)n3;i=1;j=y;K o3;m3:F16(Z0+8);X;n3:k=0;h5:
z=k;o=q<100?q:100;r=(U)o;a1=Z0+131176+(r<<2);n=Z0+131176;j4:k=R4(Z0+65552);J(k<=65557)p3;i=k;K q3;
p3:p=n+4;j=d+k;v3:l=b+k;i=M[l];J(M[i+16])r3;J(k>65537)s3;m=i-48;J(m<10)t3;m=0;l=0;K u3;s3:X;r3:
j=j+1;i=65558;k=k+1;J(k!=65558)v3;q3:X;t3:i=M[l+1];b1=i-48;J(b1<=9)w3;l=1;K u3;w3:m=b1+m*10;i=M[
l+2];b1=i-48;J(b1<=9)x3;l=2;K u3;x3:m=b1+m*10;i=M[l+3];b1=i-48;J(b1<=9)y3;l=3;K u3;y3:m=b1+m*10;i=M[
l+4];b1=i-48;J(b1<=9)z3;l=4;K u3;z3:m=b1+m*10;i=M[l+5];b1=i-48;J(b1<=9)a4;l=5;K u3;a4:m=b1+m*10;i=M[
l+6];b1=i-48;J(b1<=9)b4;l=6;K u3;b4:m=b1+m*10;i=M[l+7];b1=i-48;J(b1<=9)c4;l=7;K u3;c4:m=b1+m*10;i=M[
l+8];b1=i-48;J(b1<=9)d4;l=8;K u3;d4:m=b1+m*10;i=M[l+9];l=9;u3:s=(W)m;J((i&255)<48)e4;j=j+l;f4:J((
i&255)>57)e4;J(l==20)e4;J(s>=1844674407370955161ULL)e4;s=(((W)i&255)+4294967248ULL&4294967295ULL)+s*
10;l=l+1;i=M[j];j=j+1;J(i>47)f4;e4:J(M[(i&255)+16]!=1)g4;J(s>1000000)g4;R4(Z0+65552)=k+l+1;K h4;g4:
M[Z0+131656]=0;R8(Z0+131648)=1000000;R8(Z0+131640)=0;F14(Z0+131624,h,Z0+131640);J(R8(Z0+131624)!=1)
i4;s=R8(Z0+131632);h4:R4(n)=s;n=p;J(p!=a1)j4;k=R4(Z0+131176);J(q==1)k4;i=r+1073741823;j=i&3;n=0;J((
i&1073741823)-1<3)l4;n=i&1073741820;i=n-4;J(i)m4;p=0;K n4;m4:i=(i>>2)+1;a1=i&1;l=i&2147483646;
p=l<<2;i=Z0+131176;o4:m=R4(i+4);k=k>m?k:m;m=R4(i+8);k=k>m?k:m;m=R4(i+12);k=k>m?k:m;m=R4(i+16);k=k>m?
k:m;m=R4(i+20);k=k>m?k:m;m=R4(i+24);k=k>m?k:m;m=R4(i+28);k=k>m?k:m;i=i+32;m=R4(i);k=k>m?k:m;l=l-2;J(
l)o4;J(!a1)p4;n4:i=c+(p<<2);l=R4(i);k=k>l?k:l;l=R4(i+4);k=k>l?k:l;l=R4(i+8);k=k>l?k:l;i=R4(i+12);
k=k>i?k:i;p4:J(!j)k4;l4:i=c+(n<<2);q4:l=R4(i);k=k>l?k:l;i=i+4;j=j-1;J(j)q4;k4:a1=R4(Z0+131612);J(
k>=a1)r4;l=a1;K s4;r4:i=a1+k;n=i<1000000?i:1000000;j=0;l=272;p=R4(Z0+131596);i=R4(Z0+131600);m=i;
switch(i){case 0:K t4;case 1:K u4;default:K v4;}v4:j=0;w4:l=i>>1;m=l+j;j=R4(p+(m<<2))>n?j:m;i=i-l;J(
i>1)w4;u4:m=j+(R4(p+(j<<2))<=n);l=m?p+(m<<2)-4:272;i=(k-R4(Z0+131616))*m;t4:j=R4(l)>>6;l=m>>1;J(i<=(
(j<l?j:l)+5)*(n+64)+(m<<5))x4;k=R4(Z0+131604);J(!k)y4;F21(R4(Z0+131608),k);y4:F22(e,n,p,m);R4(
Z0+131616)=n;l=R4(Z0+131612);K s4;x4:l=k+1;J(l>a1)z4;k=R4(Z0+131608);K a5;z4:i=a1;l=l-a1;J(l<=R4(
Z0+131604)-a1)b5;F23(e,a1,l);i=R4(Z0+131612);b5:k=R4(Z0+131608);j=k+i;J(l<2)c5;l=l-1;J(!l)d5;Fill(j,
0,l);d5:i=i+l;j=k+i;c5:M[j]=0;l=i+1;a5:R4(Z0+131612)=l;F24(a1,p,m,k,l);s4:i=0;k=Z0+131176;m=R4(
Z0+131608);f5:j=R4(k);J(j>=l)e5;k=k+4;i=M[m+j]^i;r=r-1;J(r)f5;k=i^z;q=q-o;J(!q)g5;K h5;i4:F16(h);X;
e5:X;g5:i=(i&255)==(z&255);j=(y^x)&(U)0-!i^y;o3:k=R4(Z0+65560);J(j>16)i5;J(k<65521)j5;i5:J(!j)k5;i=(
w^v)&(U)0-!i^w;n5:l=M[i];J(k!=65536)l5;F20(h);k=R4(Z0+65560);l5:J(k>65535)m5;i=i+1;M[Z0+8+k]=l;k=R4(
Z0+65560)+1;R4(Z0+65560)=k;j=j-1;J(j)n5;K k5;m5:X;j5:R4(Z0+65560)=k+j;k=Z0+8+k;i=(g^f)&(U)0-!i^g;R8(
k+8)=R8(i+8);R8(k)=R8(i);k5:J(u!=t)o5;s2:k=R4(Z0+65560);J(k!=65536)p5;F20(h);k=R4(Z0+65560);p5:J(
k>65535)q5;M[Z0+8+k]=10;R4(Z0+65560)=R4(Z0+65560)+1;k=R4(Z0+131592);J(!k)r5;F21(R4(Z0+131596),k<<2);
r5:k=R4(Z0+131604);J(!k)s5;F21(R4(Z0+131608),k);s5:i=R4(Z0+65552);J(i<65558)t5;f:X;q5:X;}S void F27(
void){F17();}void F38(void){F27();F9();X;}
int main(void){
memcpy(A+25,"\1\1\0\1\1",5);
memcpy(A+48,"\1",1);
memcpy(A+276,"LW\0\0\1\0\0\0\2\0\0\0\4\0\0\0\10\0\0\0\20\0\0\0 \0\0\0@\0\0"
"\0\200",33);
memcpy(A+1304,"\2\2\2\2\2\2\2\2\2\2\2",11);
memcpy(A+1344,"\2\2\0\0\0\0\0\2",8);
memcpy(A+1399,"\2",1);
memcpy(A+1437,"\1",1);
memcpy(A+1560,"\1",1);
memcpy(A+1754,"\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2\2"
"\3\3\3\3\3\3\3\3\3\3\3\3\3\3\3\3\4\4\4\4\4",51);
{U i;for(i=313;i<412;i++)M[i]=M[i-33];}
{U i;for(i=1464;i<1560;i++)M[i]=M[i-1416];}
{U i;for(i=1561;i<1688;i++)M[i]=M[i-1];}
F38();return 0;}
