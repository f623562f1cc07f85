'use client';

export { Recovery as default } from '../../features/tv';
