# Model-written definitions.
version: 1
labels:
  OtherPER:
    node: person
    definition: A person of no listed calling.
  Artist:
    node: artist
    definition: An actor, musician, writer, director or painter.
  Athlete:
    node: athlete
    definition: Someone who competes in a sport.
  SportsManager:
    node: coach
    definition: Someone who manages a team.
  Politician:
    node: politician
    definition: A politician or ruler.
  Cleric:
    node: religious_leader
    definition: A priest or other religious leader.
  Scientist:
    node: scientist
    definition: A scientist or scholar.
  ORG:
    node: organization
    definition: A body of no listed kind.
  PublicCorp:
    node: company
    definition: A company whose shares are traded.
  PrivateCorp:
    node: company
    definition: A privately held company.
  CarManufacturer:
    node: company
    definition: A maker of cars.
  AerospaceManufacturer:
    node: company
    definition: A maker of aircraft or spacecraft.
  SportsGRP:
    node: sports_team
    definition: A team or club.
  MusicalGRP:
    node: band
    definition: A band or orchestra.
  OtherLOC:
    node: location
    definition: A place of no listed kind.
  HumanSettlement:
    node: gpe
    definition: A town, region or country.
  Facility:
    node: facility
    definition: A building or other built place.
  Station:
    node: station
    definition: A railway or bus station.
  VisualWork:
    node: visual_work
    definition: A film, series or show.
  MusicalWork:
    node: music
    definition: A song or album.
  WrittenWork:
    node: written_work
    definition: A book, play or periodical.
  ArtWork:
    node: artwork
    definition: A painting or sculpture.
  OtherPROD:
    node: product
    definition: A product of no listed kind.
  Software:
    node: software
    definition: A program or video game.
  Vehicle:
    node: vehicle
    definition: A car, ship or aircraft.
  Clothing:
    node: clothing
    definition: A garment.
  Food:
    node: food
    definition: A dish or ingredient.
  Drink:
    node: drink
    definition: A drink.
  Disease:
    node: disease
    definition: A disease.
  Symptom:
    node: symptom
    definition: A sign of illness.
  Medication/Vaccine:
    node: drug
    definition: A medicine or vaccine.
  MedicalProcedure:
    node: medical_treatment
    definition: An operation, test or therapy.
  AnatomicalStructure:
    node: body_part
    definition: A part of the body.
