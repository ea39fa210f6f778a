package reprise.bench.recordings.format.classic;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import reprise.bench.recordings.format.Field;
import reprise.bench.recordings.format.Refusal;
import reprise.bench.recordings.format.Turn;
import reprise.bench.recordings.format.TurnReader;
import reprise.bench.recordings.format.stream.MalformedRecordException;
import reprise.bench.recordings.format.stream.RecordText;

/**
 * Streams classic Robocode's XML record: the full form of {@code -recordXML}, and the short form
 * that it saves by itself, in which names have a letter or two and only turn 0 names the robots.
 */
public final class XmlTurns extends TurnReader {
  private @Nullable XMLStreamReader xml;
  private long line = 1;
  private boolean ended;

  public XmlTurns(InputStream bytes) {
    super(bytes);
  }

  @Override
  public @Nullable Turn next() throws IOException {
    try {
      xml = xml == null ? factory().createXMLStreamReader(RecordText.ofXml(bytes)) : xml;
      return read(xml);
    } catch (XMLStreamException e) {
      if (e.getNestedException() instanceof IOException cause) {
        throw cause;
      }
      line = e.getLocation() == null ? line : e.getLocation().getLineNumber();
      String message = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
      throw new MalformedRecordException("the XML is cut off or malformed: " + message);
    }
  }

  @Override
  public long line() {
    return line;
  }

  private static XMLInputFactory factory() {
    // This finds Woodstox. Unlike the JDK's parser, it prints nothing and counts no "&amp;".
    XMLInputFactory factory = XMLInputFactory.newFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    return factory;
  }

  private @Nullable Turn read(XMLStreamReader xml) throws XMLStreamException, IOException {
    Turn turn = null;
    while (!ended && xml.hasNext()) {
      int event = xml.next();
      if (event == XMLStreamConstants.DTD) {
        throw new MalformedRecordException("a battle record has no DOCTYPE, and none is read");
      }
      if (event == XMLStreamConstants.END_ELEMENT && turn != null && isTurn(xml)) {
        return turn;
      }
      // Robocode 1.9.4.7 leaves an empty zip archive behind the record, which is no XML.
      if (event == XMLStreamConstants.END_ELEMENT && xml.getLocalName().equals("record")) {
        ended = true;
      }
      if (event == XMLStreamConstants.START_ELEMENT) {
        line = xml.getLocation().getLineNumber();
        turn = onElement(xml, turn);
      }
    }
    if (field == null) {
      throw new MalformedRecordException("this XML is not a Robocode battle record");
    }
    return null;
  }

  /** Adds an element to the turn being read, or starts one. */
  private @Nullable Turn onElement(XMLStreamReader xml, @Nullable Turn turn) throws IOException {
    String element = xml.getLocalName();
    if (element.equals("rules")) {
      field = new Field(number(xml, "battlefieldWidth", ""), number(xml, "battlefieldHeight", ""));
    } else if (field != null && isTurn(xml)) {
      int round = (int) number(xml, "round", "ro");
      return new Turn(round, (int) number(xml, "turn", "tu"), new ArrayList<>(), new ArrayList<>());
    } else if (turn != null && List.of("robot", "r").contains(element)) {
      addRobot(xml, turn.robots());
    } else if (turn != null && List.of("bullet", "b").contains(element)) {
      turn.bullets().add(bullet(xml));
    }
    return turn;
  }

  private void addRobot(XMLStreamReader xml, List<Turn.Robot> robots) throws IOException {
    int id = (int) number(xml, "id", "");
    if (names.size() < Turn.MAX_ITEMS) {
      names.computeIfAbsent(id, unnamed -> text(xml, "name", "vsName"));
    }
    if (!text(xml, "state", "s").equals("DEAD")) {
      robots.add(
          new Turn.Robot(
              id,
              number(xml, "x", ""),
              number(xml, "y", ""),
              number(xml, "bodyHeading", "b"),
              number(xml, "velocity", "v"),
              number(xml, "energy", "e"),
              number(xml, "gunHeat", "h"),
              numberOr(xml, "gunHeading", "g", 0)));
    }
  }

  private static Turn.Bullet bullet(XMLStreamReader xml) throws IOException {
    // A bullet's id is its owner's, a dash, and its own number.
    String[] ids = text(xml, "id", "").split("-", 2);
    return new Turn.Bullet(
        (int) parse("id", ids[0]),
        (int) parse("id", ids[ids.length - 1]),
        number(xml, "x", ""),
        number(xml, "y", ""),
        numberOr(xml, "power", "p", Double.NaN),
        Turn.Fate.ofClassic(text(xml, "state", "s")),
        (int) numberOr(xml, "victim", "v", -1));
  }

  private static boolean isTurn(XMLStreamReader xml) {
    return xml.getLocalName().equals("turn") || xml.getLocalName().equals("t");
  }

  private static double number(XMLStreamReader xml, String name, String shortName)
      throws IOException {
    return parse(name, text(xml, name, shortName));
  }

  private static double numberOr(XMLStreamReader xml, String name, String shortName, double absent)
      throws IOException {
    return text(xml, name, shortName).isEmpty() ? absent : number(xml, name, shortName);
  }

  private static double parse(String name, String text) throws IOException {
    try {
      double value = Double.parseDouble(text);
      if (Double.isFinite(value)) {
        return value;
      }
    } catch (NumberFormatException e) {
      // Refused below, like a NaN.
    }
    throw new MalformedRecordException(
        name + " is " + Refusal.quoted(text) + ", not a finite number");
  }

  /** An attribute under either of its names, or nothing. */
  private static String text(XMLStreamReader xml, String name, String shortName) {
    String value = xml.getAttributeValue(null, name);
    return Objects.requireNonNullElse(
        value != null ? value : xml.getAttributeValue(null, shortName), "");
  }
}
