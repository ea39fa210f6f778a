package reprise.bench.arena.challenge;

import reprise.bench.output.TerminalText;

/** What a shard prints. It has no score, since a part of the battles would give a wrong one. */
public record ShardReport(int shard, int shards, long battles, String scores) {
  /** Returns what was done, and what to do next. */
  public String text() {
    return ("Shard %s/%s is done. Its battles in %s: %s%n"
            + "For the report, copy every shard's scores into one folder, and run the command on it"
            + " without --shard.")
        .formatted(shard, shards, TerminalText.printable(scores), battles);
  }
}
