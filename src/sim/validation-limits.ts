export const MAX_BOARD_SIDE = 128;
export const MAX_CELLS = MAX_BOARD_SIDE * MAX_BOARD_SIDE;
export const MAX_TURN_QUEUE_LENGTH = 8;
export const MAX_PLAYERS = 4;
export const MAX_APPLES = 10;
export const MAX_SEED_LENGTH = 200;
