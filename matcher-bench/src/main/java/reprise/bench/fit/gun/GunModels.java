package reprise.bench.fit.gun;

import java.util.List;
import java.util.Random;
import reprise.internal.model.Columns;
import reprise.internal.model.Model;
import reprise.internal.model.Table;

/** The models of the two replay guns. */
public record GunModels(Model pattern, Model knn) {
  private static final double FIRST_UNIT_SIZE = 0.3;

  /** Where every fit starts: all features count alike, and a wall in the way counts much. */
  static GunModels unfitted() {
    Model knn = alike(0.7f);
    knn.table(Table.MEANS)[0][Columns.SHIFT] = 1;
    knn.table(Table.MEANS)[0][Columns.GUESS_FACTOR] = 1;
    Random random = new Random(1);
    for (float[] unit : knn.table(Table.UNITS)) {
      for (int input = 0; input < unit.length; input++) {
        unit[input] = (float) (FIRST_UNIT_SIZE * random.nextGaussian());
      }
    }
    return new GunModels(alike(0.3f), knn);
  }

  /** In the order of the ensemble's guns. */
  List<Model> both() {
    return List.of(pattern, knn);
  }

  private static Model alike(float featureExponent) {
    Model model = new Model();
    float[] means = model.table(Table.MEANS)[0];
    float[][] covariances = model.table(Table.COVARIANCES);
    for (int one = 0; one < Columns.COUNT; one++) {
      means[one] = Columns.isFeature(one) ? featureExponent : 0;
      for (int other = 0; other < Columns.COUNT; other++) {
        covariances[one][other] = Columns.isFeature(one) && Columns.isFeature(other) ? 0.1f : 0;
      }
      covariances[one][one] += Columns.isFeature(one) ? 0.3f : 0.15f;
    }
    means[Columns.BLOCKED] = 0.5f;
    means[Columns.BLOCKED_FOR] = 2;
    return model;
  }
}
