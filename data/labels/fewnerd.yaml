# Model-written definitions.
version: 1
labels:
  person_actor:
    node: actor
    definition: A film, television or stage performer.
  person_artist/author:
    node: creator
    definition: A writer, painter, singer or other maker of art.
  person_athlete:
    node: athlete
    definition: A sportsman or sportswoman.
  person_director:
    node: director
    definition: A maker of films.
  person_politician:
    node: politician
    definition: A person in government or politics, rulers included.
  person_soldier:
    node: soldier
    definition: A person in military service.
  organization_other:
    node: organization
    definition: An organisation that no other Few-NERD type fits.
  organization_company:
    node: company
    definition: A business or brand owner.
  organization_education:
    node: educational_institution
    definition: A school or university.
  organization_government/governmentagency:
    node: government_body
    definition: A government or one of its agencies.
  organization_media/newspaper:
    node: media
    definition: A newspaper, magazine, station or other outlet.
  organization_politicalparty:
    node: political_party
    definition: A party in politics.
  organization_sportsleague:
    node: sports_league
    definition: A league or division in a sport.
  organization_sportsteam:
    node: sports_team
    definition: A team or club in a sport.
  location_other:
    node: location
    definition: A place that no other Few-NERD type fits.
  location_GPE:
    node: polity
    definition: A country, state, county, city or village, or the adjective for its people.
  location_bodiesofwater:
    node: body_of_water
    definition: A sea, lake, river or creek.
  location_island:
    node: island
    definition: An island or archipelago.
  location_mountain:
    node: mountain
    definition: A mountain, range or glacier.
  location_road/railway/highway/transit:
    node: route
    definition: A road, railway or transit line.
  building_airport:
    node: airport
    definition: An airport or air station.
  building_hospital:
    node: hospital
    definition: A hospital or medical centre.
  building_hotel:
    node: hotel
    definition: A hotel or inn.
  building_restaurant:
    node: restaurant
    definition: A restaurant, cafe or bar.
  building_sportsfacility:
    node: sports_facility
    definition: A venue for sport.
  building_theater:
    node: theater
    definition: A theatre or opera house.
  event_attack/battle/war/militaryconflict:
    node: armed_conflict
    definition: An attack, battle, war or military operation.
  event_disaster:
    node: disaster
    definition: A catastrophe, natural or caused by people.
  event_election:
    node: election
    definition: An election or referendum.
  event_protest:
    node: protest
    definition: A protest, riot or revolt.
  event_sportsevent:
    node: sports_event
    definition: A competition in a sport.
  art_other:
    node: work_of_art
    definition: A work of art that no other Few-NERD type fits.
  art_broadcastprogram:
    node: broadcast_program
    definition: A series or programme on television or radio.
  art_film:
    node: film
    definition: The title of a film.
  art_music:
    node: music
    definition: The title of an album, song or piece of music.
  art_writtenart:
    node: written_art
    definition: The title of a novel, play, poem or other writing.
  product_other:
    node: product
    definition: A product that no other Few-NERD type fits.
  product_airplane:
    node: airplane
    definition: An aeroplane or helicopter type.
  product_car:
    node: car
    definition: A car or other road vehicle.
  product_food:
    node: food
    definition: A food or drink, or a brand of one.
  product_ship:
    node: ship
    definition: A ship, boat or submarine.
  product_software:
    node: software
    definition: A piece of software.
  product_weapon:
    node: weapon
    definition: A firearm, missile or fighting vehicle.
  other_astronomything:
    node: astral_body
    definition: An object in the sky.
  other_award:
    node: award
    definition: An award or decoration.
  other_biologything:
    node: biological_entity
    definition: A protein, gene, cell or other term of molecular biology.
  other_disease:
    node: disease
    definition: A medical disorder or infection.
  other_educationaldegree:
    node: educational_degree
    definition: A degree given by a university.
  other_god:
    node: god
    definition: A god or figure of myth.
  other_language:
    node: language
    definition: A language or dialect.
  other_law:
    node: law
    definition: An act, bill or treaty.
  other_livingthing:
    node: living_thing
    definition: An animal, plant or other organism.
  other_medical:
    node: medicine
    definition: A field of medicine, a treatment or a medicine.
