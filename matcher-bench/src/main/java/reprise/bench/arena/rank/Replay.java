package reprise.bench.arena.rank;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import reprise.bench.arena.battle.BattleSetup;
import reprise.bench.arena.battle.Robot;
import reprise.bench.arena.challenge.PlannedBattle;
import reprise.bench.arena.challenge.SavedBattles;

/**
 * Writes the shell command that shows a battle in {@code inspect}: its recording if one was kept,
 * and otherwise the battle fought again with its seed.
 *
 * @param robot the ranked robot as the user named it
 * @param engineOptions the user's options that {@code reprise battle} needs too
 * @param ownRules whether {@code battle} would take its rules from the user's Robocode
 */
public record Replay(
    String robot, List<String> engineOptions, boolean ownRules, SavedBattles saved) {
  String command(PlannedBattle battle) {
    Optional<Path> kept = saved.recording(battle);
    if (kept.isPresent()) {
      return line(List.of("inspect", kept.get().toString()));
    }
    Robot opponent = battle.robots().get(1);
    String record = opponent.className() + "-" + battle.seed() + ".br";
    List<String> words = new ArrayList<>(List.of("battle", robot, opponent.source().toString()));
    words.addAll(engineOptions);
    BattleSetup setup = battle.setup();
    if (ownRules || !setup.equals(RankRun.RUMBLE)) {
      words.add("--rounds=" + setup.rounds());
      words.add("--width=" + setup.width());
      words.add("--height=" + setup.height());
      words.add("--cooling-rate=" + setup.coolingRate());
    }
    words.addAll(List.of("--seed=" + battle.seed(), "--record=" + record));
    // Not &&, since battle's status is 1 if either robot had an exception.
    return line(words) + "; " + line(List.of("inspect", record));
  }

  private static String line(List<String> words) {
    return words.stream()
        .map(word -> word.matches("[\\w./=-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
        .collect(joining(" ", "reprise ", ""));
  }
}
