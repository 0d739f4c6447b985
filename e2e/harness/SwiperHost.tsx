import type { ReactNode } from 'react';
import 'swiper/css';
import { Swiper, SwiperSlide } from 'swiper/react';

/** A carousel with Swiper's default settings, whose first slide holds the table. */
export default function SwiperHost({ children }: { children: ReactNode }): ReactNode {
  return (
    <Swiper style={{ width: 800, height: 600, margin: 0 }}>
      <SwiperSlide>{children}</SwiperSlide>
      <SwiperSlide>The second slide</SwiperSlide>
    </Swiper>
  );
}
