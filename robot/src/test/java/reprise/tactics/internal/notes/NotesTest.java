package reprise.tactics.internal.notes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class NotesTest {
  /** Users keep such files, so never write this one again. */
  private static final String VERSION_1 = "/saved/version-1.notes";

  @Test
  void aFileOfVersion1OpensWhole() throws IOException {
    Notes notes = read(version1());

    assertThat(notes.of("sample.Walls")).usingRecursiveComparison().isEqualTo(note(0));
    assertThat(notes.of("my.Résumé 1.0")).usingRecursiveComparison().isEqualTo(note(1));
    assertThat(notes.of("sample.Crazy")).isNull();
  }

  @Test
  void everyCutAndEveryChangedByteIsRefused() throws IOException {
    byte[] file = version1();
    for (int at = 0; at < file.length; at++) {
      byte[] cut = Arrays.copyOf(file, at);
      byte[] changed = file.clone();
      changed[at] ^= (byte) 0x81;

      assertThatIOException().isThrownBy(() -> read(cut)).withMessageContaining("cut short");
      assertThatIOException().isThrownBy(() -> read(changed)).withMessageContaining("notes");
    }
  }

  @Test
  void aLaterVersionIsNamed() throws IOException {
    byte[] file = version1();
    file[3] = 2;

    assertThatIOException().isThrownBy(() -> read(file)).withMessageContaining("version 2");
  }

  @Test
  void theEnemiesFoughtLongestAgoGiveWay() throws IOException {
    Notes notes = new Notes().with("a", note(0)).with("b", note(0)).with("c", note(0));
    notes = notes.with("a", note(1));
    var out = new ByteArrayOutputStream();

    assertThat(notes.write(out, 70)).isEqualTo(out.size()).isLessThanOrEqualTo(70);

    Notes kept = read(out.toByteArray());
    assertThat(kept.of("a").failedTrials).isEqualTo(1);
    assertThat(kept.of("b")).isNull();
    assertThat(kept.of("c")).isNotNull();
    assertThat(notes.write(new ByteArrayOutputStream(), Notes.LEAST_BYTES)).isEqualTo(10);
  }

  @Test
  void copiesOfARobotShareANoteAndAHiddenNameGetsNone() {
    Notes notes = new Notes().with("my.Bot 1.0 (2)", note(1)).with("#1", note(1));

    assertThat(notes.of("my.Bot 1.0")).isNotNull().isSameAs(notes.of("my.Bot 1.0 (1)"));
    assertThat(notes.of("#1")).isNull();
  }

  private static Note note(int failedTrials) {
    Note note = new Note();
    note.failedTrials = failedTrials;
    note.guess = 9;
    note.offset = 0.025f;
    note.oursShielded = 62;
    note.theirsShielded = 1;
    note.oursInTheOpen = 140;
    note.theirsInTheOpen = 6.5f;
    return note;
  }

  private static byte[] version1() throws IOException {
    try (InputStream in = NotesTest.class.getResourceAsStream(VERSION_1)) {
      return in.readAllBytes();
    }
  }

  private static Notes read(byte[] file) throws IOException {
    return Notes.read(new ByteArrayInputStream(file));
  }
}
