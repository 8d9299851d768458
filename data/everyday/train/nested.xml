<corpus>
<s><person>Helen Okonjo</person> joined the <organization>University of <city>Bristol</city></organization> as a lecturer in <date>September 2014</date>.</s>
<s>The <company>Bank of <city>Montreal</city></company> set aside <money>$210 million</money> for bad loans.</s>
<s><person>Darius Whitcombe</person> signed with the <team><city>Atlanta</city> Hawks</team> after <date>two seasons</date> in <country>New Zealand</country>.</s>
<s>We queued for <time>forty minutes</time> outside the <place><person>Van Gogh</person> Museum</place>.</s>
<s><person>Ines Carvalhal</person> ran the <event><city>Chicago</city> Marathon</event> in borrowed shoes.</s>
<s>My <product><company>Google</company> Pixel 8</product> stopped charging <date>last week</date>.</s>
<s><company>Air <country>France</country></company> will add a daily flight to <city>Los Angeles</city> on <date>3 May</date>.</s>
<s><company>General Motors</company> is funding a battery lab at the <organization>University of <place>Michigan</place></organization>.</s>
<s>Fog closed <place><person>John F. Kennedy</person> International Airport</place> for <time>three hours</time>.</s>
<s>The <organization>Reserve Bank of <country>India</country></organization> left its main rate at <percent>6.5 percent</percent>.</s>
<s><person>Tomasz Wielgus</person> showed his first film at the <event><city>Venice</city> Film Festival</event>.</s>
<s>She exported the figures from <product><company>Microsoft</company> Excel</product> and sent them to <person>Amir Rostami</person>.</s>
<s>A grant of <money>2 million pounds</money> from the <organization><person>Gates</person> Foundation</organization> paid for the trial.</s>
<s>The <team><city>Los Angeles</city> Dodgers</team> flew to <city>San Diego</city> without their catcher.</s>
<s><person>Grace Mutasa</person> was treated for <condition>kidney stones</condition> at <place><city>Leeds</city> General Infirmary</place>.</s>
<s>Shares in <company>Deutsche Bank</company> slid when the <company><city>Frankfurt</city> Stock Exchange</company> opened.</s>
<s><company>Toyota Motor</company> recalled the <product><company>Toyota</company> Yaris</product> over a loose seat bolt.</s>
<s>Protesters gathered on the <place><place>Brooklyn</place> Bridge</place> at <time>6 p.m.</time></s>
<s><person>Owen Pritchard</person> left the <organization>Church of <country>England</country></organization> in his twenties.</s>
<s>Tickets for the <event>Tour de <country>France</country></event> grandstand cost <money>85 euros</money>.</s>
<s>The <organization><place>California</place> Department of Education</organization> published the scores on <date>August 9</date>.</s>
<s><team><city>Manchester</city> United</team> have opened an academy in <city>Hong Kong</city>.</s>
<s><person>Mei Ling Tan</person> now heads the cargo arm of <company><country>Singapore</country> Airlines</company>.</s>
<s>I left my <product><company>Apple</company> Watch</product> in a hotel in <city>Buenos Aires</city>.</s>
<s>The <organization>Supreme Court of <country>Canada</country></organization> will hear the appeal by <person>Luc Thibodeau</person>.</s>
<s><person>Farida Haddad</person> was a volunteer at the <event><city>London</city> Olympics</event>.</s>
<s><company><country>Qatar</country> Airways</company> ordered twelve more of the <product><company>Boeing</company> 787</product> on <date>June 17, 2019</date>.</s>
<s>The <organization><city>Boston</city> Symphony Orchestra</organization> hired <person>Mateo Quiroga</person> as principal oboe.</s>
<s>Our bus broke down <quantity>two miles</quantity> from <place><city>Edinburgh</city> Castle</place>.</s>
<s>The <team><city>Dallas</city> Cowboys</team> gave <person>Trey Mayweather</person> a bonus of <money>$3 million</money>.</s>
<s><person>Sanjay Bhandarkar</person> studied metallurgy at the <organization><place>Massachusetts</place> Institute of Technology</organization>.</s>
<s>The <organization>Bank of <country>Japan</country></organization> surprised traders at <company>Goldman Sachs</company>.</s>
<s>He edits wedding photos in <product><company>Adobe</company> Photoshop</product> for <money>$40</money> apiece.</s>
<s><organization><city>Birmingham</city> City Council</organization> will shut four libraries by <date>March 2026</date>.</s>
<s>Rain spoiled the <event><country>Monaco</country> Grand Prix</event> for visitors from <country>Saudi Arabia</country>.</s>
<s><company><company>Siemens</company> Energy</company> won a turbine order in <country>South Africa</country>.</s>
<s><person>Nadia Ferrante</person> writes about housing for the <company><city>Toronto</city> Star</company>.</s>
<s>The <organization><country>Kenya</country> Red Cross</organization> delivered <quantity>30 tonnes</quantity> of maize.</s>
<s><team>Real <city>Madrid</city></team> sent a scout to watch <person>Thiago Valente</person>.</s>
<s>They married at <place><city>Canterbury</city> Cathedral</place> on <date>14 February 2009</date>.</s>
<s>The <organization>University of <city>Cape Town</city></organization> gave <person>Lindiwe Mabaso</person> an honorary degree.</s>
<s>A used <product><company>Ford</company> Focus</product> sells for about <money>6,000 pounds</money> here.</s>
<s>Delegates from <country>Costa Rica</country> urged faster action at the <event><city>Glasgow</city> Climate Summit</event>.</s>
<s><person>Henrik Dalsgaard</person> lent two drawings to the <place>National Gallery of <country>Ireland</country></place>.</s>
<s>The <team><city>Toronto</city> Maple Leafs</team> practised for <time>ninety minutes</time> behind closed doors.</s>
<s><organization>Transport for <city>London</city></organization> said fares would go up by <percent>4.6 per cent</percent>.</s>
<s>My niece saved for <date>six months</date> to buy a <product><company>Nintendo</company> Switch</product>.</s>
<s><person>Aisha Danjuma</person> chairs the ethics panel of the <organization><country>Nigeria</country> Bar Association</organization>.</s>
<s>Trains to <place><city>Manchester</city> Airport</place> stop running at <time>11.30 pm</time>.</s>
<s>The <event><city>Cannes</city> Film Festival</event> jury was led by <person>Paolo Benedetti</person>.</s>
<s><company><country>Korea</country> Electric Power</company> lost <money>900 billion won</money> in the <date>third quarter</date>.</s>
<s>Researchers at <organization><place>Ohio</place> State University</organization> followed 800 adults with <condition>type 2 diabetes</condition>.</s>
<s>The <place><person>Nelson Mandela</person> Bridge</place> was lit in green on <date>Friday</date> <time>evening</time>.</s>
<s><company>Morgan Stanley</company> moved its payroll system to <company><company>Amazon</company> Web Services</company>.</s>
<s>The <organization><place>Texas</place> Supreme Court</organization> ruled against <company>Exxon Mobil</company>.</s>
<s>I tested the <product><company>Tesla</company> Model 3</product> on the road to <city>Las Vegas</city>.</s>
<s><person>Yasmin Akhtar</person> found her publisher at the <event><city>Frankfurt</city> Book Fair</event>.</s>
<s>A red panda born at <place><city>Chester</city> Zoo</place> now weighs <quantity>two kilograms</quantity>.</s>
<s><company>Royal Bank of <country>Scotland</country></company> apologised to <person>Moira Galbraith</person> for the error.</s>
<s>The <organization><city>Chicago</city> Teachers Union</organization> voted to strike from <date>October 17</date>.</s>
<s><team>Inter <city>Milan</city></team> will play a friendly in <city>Abu Dhabi</city>.</s>
<s><person>Viktor Halasz</person> resigned from the <organization>National Bank of <country>Hungary</country></organization> <date>two days ago</date>.</s>
<s>Does the <product><company>Sony</company> PlayStation 5</product> still cost <money>499 dollars</money>?</s>
<s>The <event><country>Vietnam</country> War</event> is the subject of a new course taught by <person>Linh Pham</person>.</s>
<s><company><country>Japan</country> Tobacco</company> has sold its warehouse in <city>Kuala Lumpur</city>.</s>
<s>Crews from the <organization><city>London</city> Fire Brigade</organization> stayed until <time>4 a.m.</time></s>
<s><person>Marcus Odell</person> has had seats at the <team><city>Green Bay</city> Packers</team> for <date>thirty years</date>.</s>
<s>The <place>Port of <city>Rotterdam</city></place> handled <percent>7 percent</percent> less coal.</s>
<s><organization><organization>Harvard</organization> Medical School</organization> appointed <person>Leila Farrokh</person> to run the unit.</s>
<s>Our class is reading <work>The Merchant of <city>Venice</city></work> with Mrs <person>Joan Tilbury</person>.</s>
<s><person>Emeka Nwosu</person> won the <event><city>Bristol</city> Short Story Prize</event> at his third attempt.</s>
<s><company><country>Australia</country> Post</company> will deliver letters less often from <date>next year</date>.</s>
<s>The <organization>Communist Party of <country>Cuba</country></organization> sent a delegation to <country>North Korea</country>.</s>
<s><team><city>Leicester</city> City</team> let <person>Callum Reddish</person> go for nothing.</s>
<s>We changed trains at <place><city>Amsterdam</city> Centraal</place> with <time>five minutes</time> to spare.</s>
<s>The <organization><city>San Francisco</city> Ballet</organization> raised <money>$1.2 million</money> at its gala.</s>
<s><person>Bianca Moraru</person> reviewed the <product><company>Canon</company> EOS R6</product> for a camera club.</s>
<s>Hotels doubled their prices during <event><city>Paris</city> Fashion Week</event>.</s>
<s><company><place>Alaska</place> Airlines</company> dropped its route to <city>Salt Lake City</city>.</s>
<s>The <team><city>Mumbai</city> Indians</team> have hired <person>Gareth Pocock</person> as fielding coach.</s>
<s><person>Sofia Lindgren</person> fainted in the queue at the <place>Tower of <city>London</city></place>.</s>
<s>The <organization>Federal Reserve Bank of <city>St. Louis</city></organization> revised its forecast on <date>Nov. 12</date>.</s>
<s>Staff at <company>Credit Suisse</company> were told to stop using <product><company>Google</company> Translate</product>.</s>
<s>The <event>Battle of <city>Hastings</city></event> was restaged by 600 enthusiasts <date>last Sunday</date>.</s>
<s><company><company>Volkswagen</company> Financial Services</company> employs 300 people in <city>Milton Keynes</city>.</s>
<s><person>Ahmed Barakat</person> teaches <language>Arabic</language> at the <organization>American University of <city>Beirut</city></organization>.</s>
<s>The <team><city>Houston</city> Astros</team> donated <money>$500,000</money> to flood relief.</s>
<s>A stolen bronze was returned to the <place><person>Rodin</person> Museum</place> after <date>eleven years</date>.</s>
<s>She drove a <product><company>Honda</company> Civic</product> all the way from <place>New Mexico</place>.</s>
<s><person>Carmen Ibarra</person> sold out her run at the <event><city>Edinburgh</city> Fringe</event>.</s>
<s><company><country>China</country> Mobile</company> and <company>Deutsche Telekom</company> signed a roaming agreement.</s>
<s>The <organization><place>New South Wales</place> Police Force</organization> is looking for <person>Dean Rafferty</person>.</s>
<s><team>Bayer <city>Leverkusen</city></team> unveiled their new kit on <date>1 July</date>.</s>
<s>A ship blocked the <place><country>Panama</country> Canal</place> for <time>nine hours</time>.</s>
<s><person>Ruth Abelson</person> left her papers to the <organization><city>New York</city> Public Library</organization>.</s>
<s>The council bought sixty of the <product><company>Lenovo</company> ThinkPad</product> for <money>48,000 euros</money>.</s>
<s>Lawyers for <person>Pieter Claes</person> cited the <work>Treaty of <city>Lisbon</city></work>.</s>
<s>The <organization><country>Pakistan</country> Cricket Board</organization> dismissed <person>Salman Gardezi</person> by email.</s>
<s>Fans of the <team><city>Philadelphia</city> Eagles</team> filled the bars of <city>New Orleans</city>.</s>
<s>The <place><person>Isaac Newton</person> Institute</place> reopens on <date>Monday 8 January</date>.</s>
<s><person>Chloe Marchand</person> got her place at <organization>Imperial College <city>London</city></organization> on appeal.</s>
<s>His <product><company>Amazon</company> Kindle</product> survived a fall of <quantity>ten feet</quantity>.</s>
<s>Sales at the <event><city>Geneva</city> Motor Show</event> disappointed <company>Aston Martin</company>.</s>
<s><company>Telecom <country>Italia</country></company> cut its debt by <money>1.4 billion euros</money>.</s>
<s>The <organization><country>Ghana</country> Health Service</organization> reported 40 cases of <condition>yellow fever</condition>.</s>
<s><person>Niall Devaney</person> coached the youth side at <team><city>Cork</city> City</team> until <date>May 2021</date>.</s>
<s>The <organization><person>Rockefeller</person> Foundation</organization> is backing solar farms in <country>Sierra Leone</country>.</s>
<s>Please install <product><company>Mozilla</company> Firefox</product> before <date>next Wednesday</date>.</s>
<s><person>Hassan Jalloh</person> photographed the <event><city>Rio</city> Carnival</event> from a rooftop.</s>
<s><company><country>Norway</country> Seafoods</company> denied holding talks with <company>Tyson Foods</company>.</s>
<s>The <organization>University of <place>British Columbia</place></organization> froze hiring for <date>twelve months</date>.</s>
<s>The <team><city>Brisbane</city> Broncos</team> fined <person>Kyle Tamatea</person> for missing training.</s>
<s>Stalls at <place><place>Camden</place> Market</place> rent for <money>70 pounds</money> on busy days.</s>
<s><person>Greta Sundberg</person> told <company>Radio <country>Sweden</country></company> she would not stand again.</s>
<s>The <product><company>Nissan</company> Leaf</product> managed <quantity>240 kilometres</quantity> on one charge.</s>
<s><company><company>Sony</company> Music</company> signed the duo after a gig in <city>Tel Aviv</city>.</s>
<s>The <organization><city>Seattle</city> Chamber of Commerce</organization> opposes the levy, as does <company>Home Depot</company>.</s>
<s><team><city>Sheffield</city> Wednesday</team> paid their staff <date>ten days</date> late.</s>
<s><person>Jorge Almonte</person> proposed on the steps of the <place>Palace of <city>Versailles</city></place>.</s>
<s>The <organization>Central Bank of <country>Brazil</country></organization> sold <money>$2 billion</money> to steady the currency.</s>
<s>We watched <work>Sleepless in <city>Seattle</city></work> on the flight to <city>San Juan</city>.</s>
<s><person>Priya Raghavan</person> finished the <event><city>Dublin</city> Half Marathon</event> despite <condition>shin splints</condition>.</s>
<s><company>Air <country>New Zealand</country></company> has suspended flights to the <place>Cook Islands</place>.</s>
<s>Inspectors from the <organization><place>Florida</place> Department of Health</organization> shut a pool in <city>Palm Beach</city>.</s>
<s>The lift at <place><person>Trump</person> Tower</place> was out of order until <time>10 o'clock</time>.</s>
<s><organization><city>Oxford</city> University Press</organization> will publish the atlas in <date>April 2024</date>.</s>
<s>Thieves took a <product><company>Rolex</company> Submariner</product> belonging to <person>Dimitri Sarkis</person>.</s>
<s>A robot from <company><city>Boston</city> Scientific</company> drew crowds at the <event><city>Osaka</city> Expo</event>.</s>
<s><company><city>Zurich</city> Insurance</company> expects storm claims of <money>300 million francs</money>.</s>
<s><person>Tariq Mansour</person> spent <date>four years</date> with the <organization><city>Dubai</city> Police</organization>.</s>
<s>The <team><city>Phoenix</city> Suns</team> lost their luggage in <city>Mexico City</city>.</s>
<s>Parking at <place><city>Cardiff</city> Bay Retail Park</place> is free for <time>two hours</time>.</s>
<s>The <organization><organization>Yale</organization> School of Management</organization> surveyed managers in the <country>United Kingdom</country>.</s>
<s>Bidding at the <event><city>Hong Kong</city> Art Fair</event> reached <money>HK$8 million</money>.</s>
<s><company><company>Hyundai</company> Steel</company> idled a furnace for <date>three weeks</date>.</s>
<s>The <organization>Royal Society of <city>Edinburgh</city></organization> elected <person>Alasdair Menzies</person> a fellow.</s>
<s><team>Atletico <city>Madrid</city></team> cancelled a tour of the <country>United States</country>.</s>
<s>A plaque at the <place><person>Charles Dickens</person> Museum</place> was unveiled by <person>Martha Kenyon</person>.</s>
<s>The <organization><country>Jamaica</country> Tourist Board</organization> says arrivals rose <percent>11 percent</percent>.</s>
<s>Farmers near <city>Des Moines</city> waited months for the <product><company>John Deere</company> 8R</product>.</s>
<s><person>Colm Hegarty</person> entered two heifers at the <event><place>Iowa</place> State Fair</event>.</s>
<s><company><country>Kenya</country> Airways</company> named <person>Wanjiru Kamande</person> finance director.</s>
<s><person>Andre Boisvert</person> bought a stake in the <team><city>Ottawa</city> Senators</team>.</s>
<s>Snow shut <place><city>Denver</city> International Airport</place> on <date>Christmas Eve</date>.</s>
<s>The <organization><city>Tokyo</city> Metropolitan Government</organization> will pay each family <money>50,000 yen</money>.</s>
<s>We moved the meeting with <person>Sara Lindqvist</person> to <product><company>Microsoft</company> Teams</product>.</s>
<s>The <event><city>Montreux</city> Jazz Festival</event> booked a trio from <country>Burkina Faso</country>.</s>
<s><company><company>Shell</company> <country>Nigeria</country></company> settled the claim on <date>2 December 2020</date>.</s>
<s><person>Hugo Marais</person> guides walkers around the <place><person>Kruger</person> National Park</place>.</s>
<s><person>Irene Vassallo</person> audits ferry firms for the <organization>Central Bank of <country>Malta</country></organization>.</s>
<s>The <team><city>Minneapolis</city> Millers</team> ordered new seats from a factory in <city>Grand Rapids</city>.</s>
<s><person>Kofi Amankwah</person> filmed the storm on a <product><company>Huawei</company> P30</product>.</s>
<s>Organisers of the <event><city>Melbourne</city> Comedy Festival</event> refunded <money>90,000 dollars</money>.</s>
</corpus>
