package reprise.distribution;

import java.io.File;
import reprise.bench.arena.battle.host.EngineInside;
import robocode.control.RobocodeEngine;

/**
 * Runs the packager behind Robocode's <i>Package robot or team</i>. It runs in a JVM of its own, in
 * a Robocode home, with the arguments CLASS and JAR.
 */
public final class Packager {
  private Packager() {}

  public static void main(String[] args) throws ReflectiveOperationException {
    new RobocodeEngine(new File("").getAbsoluteFile()).getLocalRepository();
    Class<?> type = EngineInside.type("repository.RobotProperties");
    Object properties = type.getConstructor().newInstance();
    type.getMethod("setVersion", String.class).invoke(properties, "1.0");
    type.getMethod("setIncludeSource", boolean.class).invoke(properties, true);
    String repository = "repository.IRepositoryManager";
    Object robots = EngineInside.call(repository, "getSelectedSpecifications", args[0]);
    System.out.println(
        EngineInside.call(repository, "createPackage", new File(args[1]), robots, properties));
    Runtime.getRuntime().halt(0);
  }
}
