import { listedDeal } from '../../solitaire/dealList';

// Written by `npm run deals`, and frozen, since the daily deal reads it.
const DEALS =
  'JlcIg^:jNGEUna4_JYkoDjF6U\\=KoNn?i_j[iD7oeM=c_Yci]5o_ei@gEK?X_Vnn:_dZjZOIUb_k<<\\I>]_X_aCW[eGFNNMlSn?e^Z[Hoj@[fdENgdZSEm_]>Sm\\INcg[nDSZME<kieG3=U?k:N3HZ[kF>KoohmoZKOhU<n`gN3o_OmU]BF^L2?mOj3_ino]WgLMfnOGGmnGCK]>]_iWQg_Y^GYAL:obL2gmingSeOoO_oSGOcO=l_J6EodIdmgKfU[O[abWmSoGMgP<nC_?NW_gI]m=2]mCm_cO>@Sn=oY;YaNkek\\o[NfVmhGJHgF9MoImkcln?nl=fAGk_oHoD9oOSiAGNF_a7\\W4a;2Gn^o_?Nk;^FgjIof]oL^bhoCm?GmV2A_m_UmOo>MJR7=gk[iggS_gk_U=OZONCa[Vg_Sm[_<eTg?_^WaPjCk=oao]A];SkJKdkOKkNOc^SV?fnnESN[oMD[nIiOYne7mhM6_MLooooZlmmZ\\j;l4nb`oE^OGOfT^iak[:IORZ5WMQOoBI\\RkoJO[oj@OoCVab6l8[MGkD]kMohCmfJ>1';

export const winnableDeal = (index: number): number => listedDeal(DEALS, index);
