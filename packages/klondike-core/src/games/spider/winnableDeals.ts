import { listedDeal } from '../../solitaire/dealList';

// Written by `npm run deals`, and frozen, since the daily deal reads them.
const ONE_SUIT =
  'ooooooooooooooooooooooooooooooooooOooooOoonooooo_oooooooOoomoooooooooooooooo_gonoooo_ooomoooooomkookoooonooooooomoooooooooooooooo_o_ooooooomooooooooooooooooooooooooooooooookooooooooooooO1';
const TWO_SUITS =
  'NOGCL6D?CdOKChf;omi]h>jgG^kOWk2C]K@MkWo?Ok^dMUMEWNO?m_n^ET`_nHkfokjgoimKkMo5llolKno7Qlgllon^FboEkK=iInoonGgY]6o]88jZono_f]n_ogm0Z^_oZ=goNCW=OmOoKTbmOUo?MnW]U_kk[>mgf@oigg6kgbkR5n2';
const FOUR_SUITS =
  'cU_b>B@IHU:oRi`KoG\\=N6kO3fYNgUDJUW1j3W;0IXL4M2KN92J?>jDmCh@h[OTBciaUFZA<^MF48iTjhHNWRIjhZYBo`a_Y36Uc23gNLFa:g>aZXH:GMJ_';

export const winnableDeal = (index: number, { suits }: { suits: 1 | 2 | 4 }): number =>
  listedDeal({ 1: ONE_SUIT, 2: TWO_SUITS, 4: FOUR_SUITS }[suits], index);
