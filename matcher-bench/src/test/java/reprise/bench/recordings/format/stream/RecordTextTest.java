package reprise.bench.recordings.format.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import java.util.Random;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamReader;
import org.junit.jupiter.api.Test;

/** Wherever a value is cut, what is left is its start, and the next value is whole. */
class RecordTextTest {
  private static final List<String> PIECES =
      List.of("a", "\"", "'", "\\", "&", ";", "<", "\n", "\u001b", "\0", "\uFFFE", "é", "😀", "u");

  private final Random random = new Random(1);

  @Test
  void inJson() throws Exception {
    ObjectMapper json = new ObjectMapper();
    for (int trial = 0; trial < 200; trial++) {
      String printed = printed().replace('\uFFFE', '\uFFFD');
      String written = json.writeValueAsString(List.of(printed, "next"));

      String[] read = json.readValue(RecordText.ofJson(bytes(written)), String[].class);

      assertThat(read).containsExactly(start(printed), "next");
    }
  }

  @Test
  void inXmlAsRobocodeWritesIt() throws Exception {
    XMLInputFactory factory = XMLInputFactory.newFactory();
    for (int trial = 0; trial < 200; trial++) {
      String printed = printed();
      String escaped =
          printed
              .replace("&", "&amp;")
              .replace("<", "&lt;")
              .replace("\"", "&quot;")
              .replace("\n", "&#xA;");
      String written = "<r out=\"" + escaped + "\" x=\"next\"/>";

      XMLStreamReader xml = factory.createXMLStreamReader(RecordText.ofXml(bytes(written)));
      xml.next();

      assertThat(xml.getAttributeValue(0))
          .isEqualTo(start(printed).replaceAll("[\u001b\0\uFFFE]", "\uFFFD"));
      assertThat(xml.getAttributeValue(1)).isEqualTo("next");
    }
  }

  private String printed() {
    StringBuilder text = new StringBuilder();
    for (int i = random.nextInt(3 * RecordText.MAX_VALUE_CHARS); i > 0; i--) {
      text.append(PIECES.get(random.nextInt(PIECES.size())));
    }
    return text.toString();
  }

  private static String start(String text) {
    int[] points = text.codePoints().limit(RecordText.MAX_VALUE_CHARS).toArray();
    return new String(points, 0, points.length);
  }

  private static InputStream bytes(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }
}
