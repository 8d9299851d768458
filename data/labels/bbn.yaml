# Model-written definitions.
version: 1
labels:
  /PERSON:
    node: person
    definition: A named human being, real or fictional.
  /ORGANIZATION:
    node: organization
    definition: A named body of people. Alone, one that fits no subtype, such as a union or a team.
  /ORGANIZATION/CORPORATION:
    node: company
    definition: A business that trades for profit, banks and publishers included.
  /ORGANIZATION/EDUCATIONAL:
    node: educational_institution
    definition: A school, college or university.
  /ORGANIZATION/GOVERNMENT:
    node: government_body
    definition: A ministry, agency, court, legislature or armed force.
  /ORGANIZATION/HOSPITAL:
    node: hospital
    definition: A hospital or clinic, which BBN counts as an organisation.
  /ORGANIZATION/HOTEL:
    node: hotel
    definition: A hotel or resort, which BBN counts as an organisation.
  /ORGANIZATION/POLITICAL:
    node: political_party
    definition: A political party or movement.
  /ORGANIZATION/RELIGIOUS:
    node: religious_organization
    definition: A church or other organised religious body.
  /GPE:
    node: gpe
    definition: A place with a government. Alone, a county, district or union of states.
  /GPE/CITY:
    node: city
    definition: A city, town or village.
  /GPE/COUNTRY:
    node: country
    definition: A sovereign state.
  /GPE/STATE_PROVINCE:
    node: province
    definition: A state or province within a country.
  /LOCATION:
    node: geographic
    definition: 'A place that is neither governed nor built: land, water or an informal area.'
  /LOCATION/CONTINENT:
    node: continent
    definition: One of the continents.
  /LOCATION/LAKE_SEA_OCEAN:
    node: lake_sea_ocean
    definition: A lake, bay, sea or ocean.
  /LOCATION/REGION:
    node: region
    definition: An area without a government of its own, such as a coast or the south of a country.
  /LOCATION/RIVER:
    node: river
    definition: A river or stream.
  /FAC:
    node: facility
    definition: A named thing that was built and stands in one place.
  /FAC/AIRPORT:
    node: airport
    definition: An airport or air base.
  /FAC/ATTRACTION:
    node: attraction
    definition: A place built for visitors, such as a theme park or monument.
  /FAC/BRIDGE:
    node: bridge
    definition: A bridge or viaduct.
  /FAC/BUILDING:
    node: building
    definition: A single building, such as a tower, hall or arena.
  /FAC/HIGHWAY_STREET:
    node: road
    definition: A highway, avenue or street.
  /EVENT:
    node: event
    definition: A named happening. Alone, one that is neither a hurricane nor a war.
  /EVENT/HURRICANE:
    node: hurricane
    definition: A named tropical storm.
  /EVENT/WAR:
    node: military_conflict
    definition: A war or battle.
  /WORK_OF_ART:
    node: work_of_art
    definition: The title of a creative work. Alone, mostly films and television shows.
  /WORK_OF_ART/BOOK:
    node: book
    definition: The title of a book.
  /WORK_OF_ART/PAINTING:
    node: painting
    definition: The title of a painting.
  /WORK_OF_ART/PLAY:
    node: play
    definition: The title of a work for the stage.
  /WORK_OF_ART/SONG:
    node: song
    definition: The title of a song.
  /PRODUCT:
    node: product
    definition: A named make or model of manufactured goods.
  /PRODUCT/VEHICLE:
    node: vehicle
    definition: A named car, aircraft, ship, spacecraft or other vehicle.
  /PRODUCT/WEAPON:
    node: weapon
    definition: A named weapon or weapon system.
  /SUBSTANCE:
    node: substance
    definition: A material or commodity. Alone, such things as oil, coal and timber.
  /SUBSTANCE/CHEMICAL:
    node: chemical
    definition: An element or compound that is not given as a medicine.
  /SUBSTANCE/DRUG:
    node: drug
    definition: A medicine or narcotic.
  /SUBSTANCE/FOOD:
    node: food
    definition: Something eaten or drunk, crops included.
  /ANIMAL:
    node: animal
    definition: A kind of animal, or a named one.
  /PLANT:
    node: plant
    definition: A kind of plant or tree.
  /DISEASE:
    node: disease
    definition: An illness or disorder.
  /GAME:
    node: sport_or_game
    definition: A sport or pastime, such as baseball or chess.
  /LANGUAGE:
    node: language
    definition: A named natural language.
  /LAW:
    node: law
    definition: A named act, treaty or section of a legal code.
  /CONTACT_INFO:
    node: contact_info
    definition: A way to reach someone.
  /CONTACT_INFO/ADDRESS:
    node: address
    definition: A postal address.
  /CONTACT_INFO/PHONE:
    node: phone
    definition: A telephone number.
