import { dealFromTable } from '../solitaire/verifiedDeals';

const TABLE =
  'oFm_?>]oNgFLngo^[foOogO_foBgoooonMOmo[gbWog6g^if?mmoOZ?oWonol_mMg_OOonO[noOkoo^gcomnOmojEk_Wgm_^?mignfoionoMmohCm[oon_[oog__ggoo_oo]OVmOomL[nkmbolgom]clokoo\\konLO?ooo';

export const verifiedDeal = (index: number): number => dealFromTable(1, TABLE, index);
