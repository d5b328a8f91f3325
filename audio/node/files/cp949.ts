import iconv from 'iconv-lite';

/** Korean Windows' encoding. Node's own `euc-kr` knows only 2,350 of its syllables, and misreads others, such as 똠. */
export const decodeCp949 = (bytes: Uint8Array): string => iconv.decode(Buffer.from(bytes), 'cp949');
