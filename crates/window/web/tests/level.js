// The level that the tests play.

import { deflateSync } from "node:zlib";

/** With no clock, so that a slow machine plays the same game. Right, then down, eats the food. */
export const LEVEL = `name = Corner
mode = step

####################
#..................#
#..XXH.............#
#.....$............#
#..................#
#..................#
####################
`;

/** LEVEL as a Chinese Notepad saves it, with the name 贪吃蛇 in GBK. */
export const LEVEL_IN_GBK = Buffer.from(LEVEL.replace("Corner", "\xcc\xb0\xb3\xd4\xc9\xdf"), "latin1");

/** @param {string} level */
export const linkTo = (level) => `#level=${deflateSync(level).toString("base64url")}`;
