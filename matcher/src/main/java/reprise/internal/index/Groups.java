package reprise.internal.index;

import org.jspecify.annotations.Nullable;

/**
 * One level of bounding boxes. Its <em>members</em> are the blocks of the level below, and a group
 * is a block of their boxes. The groups are the members of the level above, up to a level of one
 * group. A box's row has each word of its low corner and of its high one in turn, and then its
 * member.
 *
 * <p>A full group splits in two, and {@link #tidy} hands a sparse one's members to its neighbours.
 * A box may be larger than it need be, which costs speed and never a result.
 */
final class Groups {
  private static final int GROUP_SLOTS = 64;

  /** A group with fewer members is given up. */
  private static final int SPARSE = GROUP_SLOTS / 8;

  // The two columns of each word of a box.
  private static final int LOW = 0;
  private static final int HIGH = 1;

  /** So few members are one group. */
  private static final int TOP_SLOTS = 512;

  final Blocks boxes;
  final @Nullable Groups above;

  private final Lanes lanes;
  private final Planes planes;
  private final int words;
  private final int slots;
  private final int[] weights;

  /** By member: its group times the slots of a group, plus its slot. */
  private final int[] places;

  private final int[] row;
  private final int[] moved;

  /** Makes all the levels over some members. The weights say which groups are near. */
  Groups(int members, Lanes lanes, Planes planes, int[] weights) {
    this.planes = planes;
    this.lanes = lanes;
    this.weights = weights;
    words = lanes.words;
    slots = members <= TOP_SLOTS ? members : GROUP_SLOTS;
    boxes = new Blocks(members == slots ? 1 : 5 * members / 2 / slots + 1, slots, 2 * words + 1);
    above = boxes.total() == 1 ? null : new Groups(boxes.total(), lanes, planes, weights);
    places = new int[members];
    row = new int[boxes.columns];
    moved = new int[boxes.columns];
  }

  /** Starts again with one member, whose box is empty. */
  void clear(int member) {
    boxes.clear();
    int group = boxes.take();
    for (int word = 0; word < words; word++) {
      row[2 * word] = -1;
      row[2 * word + 1] = 0;
    }
    row[2 * words] = member;
    places[member] = group * slots + boxes.append(group, row);
    if (above != null) {
      above.clear(group);
    }
  }

  int groupOf(int member) {
    return places[member] / slots;
  }

  /** Adds a box's row, in the group of a member that is near it. */
  void add(int[] box, int beside) {
    if (boxes.isFull(groupOf(beside)) && above != null && boxes.freeCount() > 0) {
      split(groupOf(beside), above);
    }
    put(box, boxes.isFull(groupOf(beside)) ? boxes.anyWithRoom() : groupOf(beside));
  }

  void remove(int member) {
    int group = groupOf(member);
    takeOut(group, places[member] % slots);
    if (boxes.count(group) == 0 && above != null) {
      above.remove(group);
      boxes.release(group);
    }
  }

  /** Replaces a member's box with a row that lies within it. */
  void shrink(int[] box) {
    int place = places[box[2 * words]];
    boxes.write(place / slots, place % slots, box);
  }

  /** Widens a member's box, and those above it, to hold the row of a box or of a point. */
  void widen(int member, int[] box, boolean isBox) {
    int shift = isBox ? 1 : 0;
    int group = groupOf(member);
    int slot = places[member] % slots;
    int changes = 0;
    for (int word = 0; word < words; word++) {
      int low = boxes.get(group, slot, 2 * word);
      int high = boxes.get(group, slot, 2 * word + 1);
      int newLow = lanes.min(low, box[word << shift]);
      int newHigh = lanes.max(high, box[(word << shift) + shift]);
      boxes.set(group, slot, 2 * word, newLow);
      boxes.set(group, slot, 2 * word + 1, newHigh);
      changes |= (low ^ newLow) | (high ^ newHigh);
    }
    if (changes != 0 && above != null) {
      above.widen(group, box, isBox);
    }
  }

  /**
   * Called for every member in turn, it empties the sparse groups and shrinks the others' boxes.
   */
  void tidy(int member) {
    int group = groupOf(member);
    if (above == null) {
      return;
    }
    int neighbour = boxes.count(group) < SPARSE ? nearestFuller(member, above) : group;
    if (neighbour != group) {
      boxes.read(group, places[member] % slots, moved);
      remove(member);
      add(moved, boxes.id(neighbour, 0));
    } else if (places[member] % slots == 0) {
      above.shrink(boxOf(group));
      above.tidy(group);
    }
  }

  /** Of the groups beside a member's own and no less full, the nearest; or else its own. */
  private int nearestFuller(int member, Groups above) {
    int own = groupOf(member);
    int parent = above.groupOf(own);
    int nearest = own;
    long least = Long.MAX_VALUE;
    for (int slot = 0; slot < above.boxes.count(parent); slot++) {
      int group = above.boxes.id(parent, slot);
      if (group != own && boxes.count(group) >= boxes.count(own)) {
        long distance = 0;
        for (int feature = 0; feature < weights.length; feature++) {
          int gap =
              above.centre(parent, slot, feature) - centre(own, places[member] % slots, feature);
          distance += (long) weights[feature] * gap * gap;
        }
        nearest = distance < least ? group : nearest;
        least = Math.min(least, distance);
      }
    }
    return nearest;
  }

  /** Splits at the highest of the planes that leaves neither part sparse, or else anyhow. */
  private void split(int group, Groups above) {
    int stem = planes.root();
    for (int beyond; !planes.isLeaf(stem); stem = planes.child(stem, beyond < SPARSE ? 0 : 1)) {
      beyond = 0;
      for (int slot = 0; slot < slots; slot++) {
        beyond += isBeyond(stem, group, slot) ? 1 : 0;
      }
      if (beyond >= SPARSE && beyond <= slots - SPARSE) {
        break;
      }
    }
    int upper = boxes.take();
    for (int slot = slots - 1; slot >= 0; slot--) {
      if (planes.isLeaf(stem) ? slot >= slots / 2 : isBeyond(stem, group, slot)) {
        boxes.read(group, slot, row);
        takeOut(group, slot);
        places[row[2 * words]] = upper * slots + boxes.append(upper, row);
      }
    }
    above.shrink(boxOf(group));
    above.add(boxOf(upper), group);
  }

  private boolean isBeyond(int stem, int group, int slot) {
    return centre(group, slot, planes.feature(stem)) >= 2 * planes.value(stem);
  }

  private int edge(int group, int slot, int feature, int side) {
    return lanes.value(boxes.get(group, slot, 2 * lanes.word(feature) + side), feature);
  }

  /** Twice the middle of a box. */
  private int centre(int group, int slot, int feature) {
    return edge(group, slot, feature, LOW) + edge(group, slot, feature, HIGH);
  }

  private int[] boxOf(int group) {
    lanes.enclose(boxes, group, true, row);
    return row;
  }

  private void put(int[] box, int group) {
    places[box[2 * words]] = group * slots + boxes.append(group, box);
    if (above != null) {
      above.widen(group, box, true);
    }
  }

  private void takeOut(int group, int slot) {
    boxes.remove(group, slot);
    places[boxes.id(group, slot)] = group * slots + slot;
  }
}
