// Names that several pages use.

/** As in "a, b and c". @param {string[]} names */
export function listed(names) {
  return new Intl.ListFormat('en-GB').format(names);
}

/** @type {Record<string, string | undefined>} */
export const FIGURE_NAMES = {
  kill_share: 'share of kills',
  held_share: 'time in hand',
  weak_kill_share: 'share of weaker bots’ kills',
  strong_kill_share: 'share of stronger bots’ kills',
  damage_per_minute: 'damage a minute',
  kills_per_minute: 'kills a minute',
  deaths_per_minute: 'deaths a minute',
  pickups_per_minute: 'pickups a minute',
  captures_per_minute: 'captures a minute',
  rounds_per_minute: 'rounds a minute',
  contested_share: 'contested',
  idle_share: 'time untaken',
  life_seconds: 'seconds a life',
  score_spread: 'spread of scores',
  mishap_share: 'deaths by mishap',
  team_gap: 'gap between teams',
};

/** @type {Record<string, string | undefined>} */
export const CROWD_NAMES = {
  weak: 'only weak bots',
  strong: 'only strong bots',
  like_missiles: 'bots that like missiles',
  dislike_missiles: 'bots that dislike missiles',
};

export const VERDICT_NOTE =
  'Among this many figures, looked at again after every match, some intervals leave out zero by ' +
  'chance. So go by the verdicts, which take stronger evidence. ' +
  '“Same” is a proven tie; “unclear” is neither that nor a proven change.';
