/** 32-bit FNV-1a over UTF-16 units. Users' baselines and the held-out split depend on its exact value. */
export function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}
