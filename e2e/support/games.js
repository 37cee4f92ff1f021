// For each game, a short level and the moves that end it. They use every kind of move, and none has a clock.
import { grid, level } from "./levels.js";

/** @type {(text: string, moves: string) => { text: string, moves: string[] }} */
const short = (text, moves) => ({ text, moves: moves.split(" ") });

const SKY = grid("board", "GBYGBY YYBBGG PPPPPP PPPPPP RRRRRR RRGGBB");
const LAGOON = grid("board", "-GYPOB GYPOBG YPORGY PRRBRO OBGYPB *GY+@G");
const TRAY = grid("board", `${"........ ".repeat(7)} *.....##`);
const DRIFT = grid("board", "A*BCA BCA*B C*BAC ABCBA BCA*C");

export const SHORT_GAMES = {
  stars: short(level("stars", 'mode = "challenge"', "moves = 3", "target = 90000", SKY), "a3 a5 bomb:e5 shuffle c5"),
  fruit: short(level("fruit", "moves = 3", "colours = 6", LAGOON), "a1 d3-d4 e6-d6"),
  blocks: short(level("blocks", 'mode = "puzzle"', 'hands = [["###/.#.", "#####", "#./##"]]', TRAY), "3:g1 1:a1 2:b8"),
  bubbles: short(level("bubbles", "moves = 4", "height = 3"), "l12.5 swap r7 r41 up"),
  snow: short(level("snow", "par = 3", DRIFT), "b1-b2 d2-c2 d5-d4 d4-d3 d3-d2"),
};
