import { listedDeal } from '../../solitaire/dealList';

// Written by `npm run deals`, and frozen, since the daily deal reads it.
const DEALS =
  'omogOnoOmfo_ok_okooonkmooooooomokooooooooooooooooooooogOoooooooooo_mooo_gOo_oomnooooooooogooooomomnoojooooOoomoOoooOOooMGOonoOoooko_goooooooOokooookJokoOooo_ooooeo_oooogkmoooooWOnonookOookkmcooo_ooomOoongnog_ooo_ofogoooo]ooOkogmooookokoomoookgko_ooO_oinoooooko?oooooooookooogOoooooomooo__gkoomokooommoookoooooOooOokooo_mo_ookOogoOoonmoookooooGooomoooOnoogoocomooooooo_oOnnmoooooooOnmomkoooon';

export const winnableDeal = (index: number): number => listedDeal(DEALS, index);
