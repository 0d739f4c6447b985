import { listedDeal } from '../../solitaire/dealList';

// Written by `npm run deals`, and frozen, since the daily deal reads them.
const ONE_CELL =
  '04P2@2X20000020:810@@2<<0000P2@<`8001@18@D62P2DP5400A@0@0000:P0220X1P110028040000880P>0002:40HP000H0@020058@2026000Y06@@020H0:08X0@000400010R0020040Q0T400D0P00000R000@000000P04404:03500<8200@00AP000101@0012A12001@800000`0@P@00@0@10@@4B<0020<0:0420@2P0@@04120240I0<1@040=0@P00110`@0000@PPP4<1@`PL@40@H0801004980P0201013@003000P0Y10QX1P04B002PQ002@P1P0080B00P00000000>Q0@Q0T000521003Q21P@0P10@00<@0:P9440000BR`011000@0408000001080810000800Q9X1@8004@1@a021@8@1000:00Q0100803000000000P00@0000P0T00B01F2H8080@P008P08';
const TWO_CELLS =
  'j\\hOgb\\?Mc=dOfLNZ7Ieh^?O\\][3oG?^kl?[_fMXonO?oOE]_OPRMhHoMON?nmMgggl?kCmfK;nkoOiAo]=OSOad[fZGcLe;K6MGniR1?mJdnSo6O5joG7OF]RlfUoY=LgKJ=mlOCJO5g^;Zgc_9g^]4_6G?oRDU\\WRO5>nO_i_4If6DoHLWgS=G=omO9@nOfoe^0G[VKk4IgngIOJS?dn[QkgTeoonna6lNFKVEGOfooO_O^_n8Uo<H[m;mFom?Cn_UbO[MIi>G[ia@^MG5o3goMCO';
const THREE_CELLS =
  'oooooo^oooooooooooooooooomooooooooOoogoooooooooooo_oonoooonooooooooooooook_oooooooOoooooooooooooonoOnooooooonogoookoooOooooooo__ooooOoooooooooooogooooooooooo_oooooooooooooooooookoogoooOooooonogooooooooonooooOoooooooooooooooomooooogooooooooooooO_oomo3';
const FOUR_CELLS =
  'ooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooo3';

export const winnableDeal = (index: number, { freeCells }: { freeCells: 1 | 2 | 3 | 4 }): number =>
  listedDeal({ 1: ONE_CELL, 2: TWO_CELLS, 3: THREE_CELLS, 4: FOUR_CELLS }[freeCells], index);
