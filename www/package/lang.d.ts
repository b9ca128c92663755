// `coin-puzzle/lang/CODE`: importing one offers that language to the elements.

export {};
