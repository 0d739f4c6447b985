// Frozen: the daily deal reads this table, in which every deal can be won in both draws. Each
// character covers six deal numbers from FIRST up, as its code minus 48, lowest bit first.
const FIRST = 100_001;
const TABLE =
  'ioo_gjWneog[ooooO]DoZYY[mo[oEonkg_g_mWOkoi>7km<Eoo_OkgogdOmno[o_g[n9eW:m_kXnooGg_gNoooggoogomo]oOmonmooonoCdoekgfWnoEGoko_ooN_egoeoclko__SOg7mlngo^?Nfo_omnOoi^onoonogokon_IkR_ooJO_hoOkFoodoooMoG]gmooonSoojooK_^omojOfIoo@eooknGkmWOoUoONemoiommo^nUo_fmni\\o<omook?6S_Wo_LooknooUWOeONoeoifooOooOmmFogOojomknmWkggoooooOnkoo^_g?oUOMMlMFMmloogOooKOQNmgomno[mOCog?gOWokoOO_moonoJOOkoifgojggoKkgNooeoooo^;j[ooo_koOkoc_cmogkoGG5gMfeno?_oIOomnka=okl=oOoGOo?kMkEjgogKojlK_eooolo_^ono?G[coOkmo';

/** Indexes wrap round. */
export function verifiedDeal(index: number): number {
  const deals: number[] = [];
  for (let offset = 0; offset < TABLE.length * 6; offset++) {
    const six = TABLE.charCodeAt(Math.floor(offset / 6)) - 48;
    if ((six >> (offset % 6)) & 1) deals.push(FIRST + offset);
  }
  return deals.at(index % deals.length) ?? FIRST;
}
