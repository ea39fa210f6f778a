package reprise.internal.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class NamedTablesTest {
  private final NamedTables tables = new NamedTables("B", "1 -2.5", "-3", "A", "0.004");

  @Test
  void aTableIsFoundByItsNameAndGoesOnOverLines() {
    assertThat(tables.names()).containsExactly("B", "A");
    assertThat(tables.read("A", 1)).containsExactly(0.004);
    assertThat(tables.read("B", 3)).containsExactly(1, -2.5, -3);
  }

  @Test
  void aTableThatIsMissingOrOfAnotherSizeIsRefused() {
    assertThatThrownBy(() -> tables.read("C", 1)).hasMessage("there is no table named C");
    assertThatThrownBy(() -> tables.read("B", 2))
        .hasMessageContaining("needs 2 numbers, but has 3");
    assertThatThrownBy(() -> tables.read("B", 4))
        .hasMessageContaining("needs 4 numbers, but has 3");
  }

  @Test
  void numbersWithNoNameAndANameUsedTwiceAreRefused() {
    assertThatThrownBy(() -> new NamedTables("1", "A")).hasMessageContaining("must name a table");
    assertThatThrownBy(() -> new NamedTables("A", "1", "A", "2"))
        .hasMessageContaining("two tables");
  }
}
