# Where the labels of ten corpora belong in the shipped tagger's tree. Model-labelled from the
# definitions. `= a` is that type, `= a b` their union, and `< a` a new node inside it. Any answer
# of a list is right.
conll2003:
  PER: [= person]
  ORG: [= organization, = organization hospital hotel]
  LOC: [= location]
  MISC: [< entity, = concept event norp product sports_league work_of_art]
ontonotes5:
  PERSON: [= person]
  ORG: [= organization, = organization hospital hotel]
  GPE: [< location, = city country province]
  LOC: [< location]
  FAC: [= structure]
  EVENT: [= event]
  WORK_OF_ART: [= work_of_art]
  PRODUCT: [= product]
  LAW: [= law]
  LANGUAGE: [= language]
  NORP: [= norp]
  DATE: [= date]
  TIME: [= time]
  MONEY: [= money]
  PERCENT: [= percent]
  QUANTITY: [= quantity]
  ORDINAL: [< entity, < value]
  CARDINAL: [< entity, < value]
bbn:
  /PERSON: [= person]
  /ORGANIZATION: [= organization, = organization hospital hotel]
  /ORGANIZATION/CORPORATION: [= company, = company media]
  /ORGANIZATION/EDUCATIONAL: [= educational_institution]
  /ORGANIZATION/GOVERNMENT: [= government_body]
  /ORGANIZATION/HOSPITAL: [= hospital]
  /ORGANIZATION/HOTEL: [= hotel]
  /ORGANIZATION/POLITICAL: [= political_party]
  /ORGANIZATION/RELIGIOUS: [< organization]
  /GPE: [< location, = city country province]
  /GPE/CITY: [= city]
  /GPE/COUNTRY: [= country]
  /GPE/STATE_PROVINCE: [= province]
  /LOCATION: [< location]
  /LOCATION/CONTINENT: [< location]
  /LOCATION/LAKE_SEA_OCEAN: [< body_of_water]
  /LOCATION/REGION: [< location]
  /LOCATION/RIVER: [< body_of_water]
  /FAC: [= structure]
  /FAC/AIRPORT: [= airport]
  /FAC/ATTRACTION: [< structure, < location]
  /FAC/BRIDGE: [< route, < structure]
  /FAC/BUILDING: [< structure]
  /FAC/HIGHWAY_STREET: [< route]
  /EVENT: [= event]
  /EVENT/HURRICANE: [< disaster]
  /EVENT/WAR: [= military_conflict, < military_conflict]
  /WORK_OF_ART: [= work_of_art]
  /WORK_OF_ART/BOOK: [< written_work]
  /WORK_OF_ART/PAINTING: [< artwork]
  /WORK_OF_ART/PLAY: [< written_work, < work_of_art]
  /WORK_OF_ART/SONG: [< music]
  /PRODUCT: [= product]
  /PRODUCT/VEHICLE: [= vehicle]
  /PRODUCT/WEAPON: [= weapon]
  /SUBSTANCE: [= substance]
  /SUBSTANCE/CHEMICAL: [= chemical, < chemical]
  /SUBSTANCE/DRUG: [= drug]
  /SUBSTANCE/FOOD: [= food]
  /ANIMAL: [< living_thing]
  /PLANT: [< living_thing]
  /DISEASE: [= disease]
  /GAME: [< entity, < concept]
  /LANGUAGE: [= language]
  /LAW: [= law]
  /CONTACT_INFO: [= contact]
  /CONTACT_INFO/ADDRESS: [< contact, < location]
  /CONTACT_INFO/PHONE: [= phone]
cadec:
  Drug: [= drug]
  ADR: [< medical_condition, < symptom]
  Disease: [= disease]
  Symptom: [= symptom]
  Finding: [< medical_condition]
tweetner7:
  corporation: [= company, = company media]
  creative_work: [= work_of_art]
  event: [= event]
  group: [= organization, < organization, < entity]
  location: [= location]
  person: [= person]
  product: [= product]
harveyner:
  POINT: [< location, < structure]
  AREA: [< location]
  ROAD: [= route, < route]
  RIVER: [= body_of_water, < body_of_water]
mit_movie:
  actor: [= actor]
  director: [= director]
  character: [< person, < entity]
  title: [= film]
  song: [= music, < music]
  year: [< date]
  average ratings: [< entity, < concept, < value]
  genre: &abstract [< entity, < concept]
  plot: *abstract
  rating: *abstract
  review: *abstract
  trailer: *abstract
fabner:
  MATE: [= substance, < substance, < entity]
  MACEQ: [< product, < entity]
  BIOP: [< entity, < concept, < biological_entity]
  APPL: *abstract
  CHAR: *abstract
  CONPRI: *abstract
  ENAT: *abstract
  FEAT: *abstract
  MANP: *abstract
  MANS: *abstract
  PARA: *abstract
  PRO: *abstract
masc:
  person: [= person]
  location: [= location]
  organization: [= organization, = organization hospital hotel]
  date: [= date]
linnaeus:
  Species: [= living_thing, < living_thing]
