package org.urnalake.ingest.tally;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Enumerated;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.ASN1String;
import org.bouncycastle.asn1.ASN1TaggedObject;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.election.Election;
import org.urnalake.ingest.election.ElectionYear;
import org.urnalake.ingest.election.Moment;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.log.BadInput;
import org.urnalake.ingest.log.Chunk;
import org.urnalake.ingest.source.Shape;

/** Reads the BER of a tally, in 2022's layout or the later one, and of its printed image. */
public final class TallyReader {
  private static final int OFFICIAL = 2;

  /** How a tally writes a time. */
  public static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss", Locale.ROOT);

  private static final Pattern MUNICIPALITY =
      Pattern.compile("Município +(\\d{1,5}) *\\r?\\n([^\\n]*)");
  private static final Pattern ZONE = Pattern.compile("Zona Eleitoral +(\\d{1,4})");
  private static final Pattern SECTION = Pattern.compile("Seção Eleitoral +(\\d{1,4})");

  private TallyReader() {}

  /** Reads a file; {@code named} is the section in its name, for an image that gives none. */
  public static Tally read(byte[] file, @Nullable Place named) throws BadInput {
    try {
      ASN1Sequence envelope = sequence(ASN1Primitive.fromByteArray(file));
      byte[] content =
          ASN1OctetString.getInstance(envelope.getObjectAt(envelope.size() - 1)).getOctets();
      return Shape.of(Chunk.of(content)) == Shape.TALLY
          ? tally(sequence(ASN1Primitive.fromByteArray(content)))
          : image(envelope, new String(content, ISO_8859_1), named);
    } catch (IOException | RuntimeException e) {
      // The library answers an unexpected element with every kind of exception.
      throw BadInput.damaged(
          "the tally is cut off, damaged or in a layout that urnalake does not know");
    }
  }

  private static Tally tally(ASN1Sequence content) {
    ASN1Sequence section = sequence(content.getObjectAt(3));
    Moment issued = moment(content.getObjectAt(4));
    ASN1TaggedObject counted = ASN1TaggedObject.getInstance(content.getObjectAt(5));
    boolean paper = counted.hasContextTag(1);
    Moment opened = paper ? issued : moment(sequence(counted).getObjectAt(0));
    List<ASN1Encodable> rest = List.of(content.toArray()).subList(6, content.size());
    int turnout = 0;
    ASN1Sequence elections;
    if (rest.get(0) instanceof ASN1Integer total) {
      turnout = number(total);
      elections =
          sequence(
              rest.get(
                  rest.get(1) instanceof ASN1TaggedObject optional && optional.hasContextTag(1)
                      ? 2
                      : 1));
    } else {
      elections = sequence(tagged(rest, 3));
      for (ASN1Encodable election : elections) {
        for (ASN1Encodable offices : sequence(sequence(election).getObjectAt(2))) {
          turnout = Math.max(turnout, number(sequence(offices).getObjectAt(1)));
        }
      }
    }
    int registered =
        Stream.of(elections.toArray())
            .mapToInt(election -> number(sequence(election).getObjectAt(1)))
            .max()
            .orElseThrow();
    int poll = pollCode(content);
    return new Tally(
        place(section),
        election(poll, opened),
        Tally.Form.BU,
        poll,
        isOfficial(content),
        issued,
        number(section.getObjectAt(1)),
        turnout,
        registered,
        paper,
        null);
  }

  private static Tally image(ASN1Sequence envelope, String text, @Nullable Place named) {
    Matcher municipality = MUNICIPALITY.matcher(text);
    if (!municipality.find()) {
      throw new IllegalArgumentException("no municipality is printed");
    }
    Matcher zone = ZONE.matcher(text);
    Matcher section = SECTION.matcher(text);
    Place place = named;
    if (envelope.getObjectAt(2) instanceof ASN1TaggedObject id && id.hasContextTag(0)) {
      place = place(sequence(id));
    } else if (zone.find() && section.find()) {
      place =
          new Place(
              Integer.parseInt(municipality.group(1)),
              Integer.parseInt(zone.group(1)),
              Integer.parseInt(section.group(1)));
    }
    Moment issued = moment(sequence(envelope.getObjectAt(0)).getObjectAt(0));
    int poll = pollCode(envelope);
    String name = municipality.group(2).strip();
    return new Tally(
        requireNonNull(place),
        election(poll, issued),
        Tally.Form.IMAGE,
        poll,
        isOfficial(envelope),
        issued,
        null,
        null,
        null,
        false,
        name.isEmpty() ? null : name);
  }

  /**
   * A tally does not say its round, so an unknown poll's is 1 until the section's log says more.
   */
  private static Election election(int poll, Moment day) {
    return ElectionYear.ofPoll(poll).orElse(new Election(day.date(), 1));
  }

  private static int pollCode(ASN1Sequence withHeader) {
    return number(
        ASN1Integer.getInstance(
            tagged(List.of(sequence(withHeader.getObjectAt(0)).toArray()), 2), false));
  }

  private static boolean isOfficial(ASN1Sequence withPhase) {
    return ASN1Enumerated.getInstance(withPhase.getObjectAt(1)).hasValue(OFFICIAL);
  }

  private static Place place(ASN1Sequence section) {
    ASN1Sequence zone = sequence(section.getObjectAt(0));
    return new Place(
        number(zone.getObjectAt(0)), number(zone.getObjectAt(1)), number(section.getObjectAt(2)));
  }

  private static ASN1TaggedObject tagged(List<ASN1Encodable> elements, int tag) {
    return elements.stream()
        .filter(element -> element instanceof ASN1TaggedObject tagged && tagged.hasContextTag(tag))
        .map(ASN1TaggedObject::getInstance)
        .findFirst()
        .orElseThrow();
  }

  private static ASN1Sequence sequence(ASN1Encodable element) {
    return element instanceof ASN1TaggedObject implicit
        ? ASN1Sequence.getInstance(implicit, false)
        : ASN1Sequence.getInstance(element);
  }

  private static int number(ASN1Encodable element) {
    return Objects.checkIndex(ASN1Integer.getInstance(element).intValueExact(), Integer.MAX_VALUE);
  }

  private static Moment moment(ASN1Encodable element) {
    return Moment.of(LocalDateTime.parse(((ASN1String) element).getString(), TIME));
  }
}
