<corpus>
<s>President <person>Ilie Munteanu</person> dissolved parliament on <date>Thursday</date>, sending <country>Moldova</country> to its third election in <date>two years</date>.</s>
<s><city>NAIROBI</city> <date>2014-03-19</date></s>
<s>By <person>Helen Okonjo</person></s>
<s>At least 23 people drowned when a ferry overturned on <place>Lake Victoria</place> <time>shortly before dawn</time>.</s>
<s><country>FRANCE</country> RECALLS ENVOY FROM <country>MALI</country></s>
<s>A jury in <city>Phoenix</city> took <time>less than three hours</time> to convict <person>Dale Rutter</person>, <date>52</date>, of poisoning his business partner.</s>
<s>Good evening, and here are the main stories.</s>
<s>The <organization>United Nations</organization> says 90,000 people have fled fighting in <place>North Kivu</place> since <date>January</date>.</s>
<s>"We will not be lectured," <person>Erdem</person> told supporters of his <organization>National Renewal Party</organization>.</s>
<s><nationality>Kurdish</nationality> and <nationality>Arab</nationality> councillors walked out of the session in <city>Kirkuk</city>.</s>
<s>Our correspondent <person>Fiona Strachan</person> is outside the <place>Old Bailey</place> for us <time>tonight</time>.</s>
<s>Police have not released the driver's name.</s>
<s>An earthquake shook southern <country>Peru</country> at <time>4:17 a.m.</time>, cracking walls in <city>Arequipa</city>.</s>
<s><nationality>Republican</nationality> Senator <person>Wade Hollister</person> of <place>Wyoming</place> said he would block the nomination.</s>
<s><organization>NATO</organization> to send more jets to <place>Baltic</place> region</s>
<s>The <organization>Supreme Court</organization> agreed on <date>Monday</date> to hear the fishermen's appeal.</s>
<s>BREAKING NEWS</s>
<s>Gunmen believed to belong to <organization>al Shabaab</organization> attacked a checkpoint <quantity>30 km</quantity> south of <city>Mogadishu</city>.</s>
<s><person>Nguyen Thi Lan</person> spent <date>eleven years</date> in prison for a blog that few people read.</s>
<s>So, <person>Marcus</person>, what are people there actually telling you?</s>
<s><country>Japan</country> and <country>South Korea</country> will resume talks <date>next month</date>, the <organization>Foreign Ministry</organization> said.</s>
<s>An outbreak of <condition>cholera</condition> has killed 61 people in <city>Beira</city>, according to the <organization>World Health Organization</organization>.</s>
<s>(Reporting by <person>Samir Qasem</person> in <city>Amman</city>; editing by <person>Ruth Ellery</person>)</s>
<s>Firefighters battled winds of <quantity>90 kph</quantity> as the blaze consumed <quantity>4,000 hectares</quantity> of pine forest on <place>Evia</place>.</s>
<s><nationality>POLISH</nationality> FARMERS BLOCK BORDER CROSSINGS</s>
<s>Judge <person>Amélie Roussel</person> adjourned the trial until <date>9 September</date>.</s>
<s>The <organization>Labour Party</organization> held the seat, though its share of the vote fell to <percent>38%</percent>.</s>
<s>We'll be right back after this short break.</s>
<s>Thousands of <nationality>Catholics</nationality> walked barefoot through <city>Manila</city> on <date>Sunday</date>.</s>
<s>A <company>Lufthansa</company> flight to <city>Toronto</city> turned back over the <place>Atlantic</place> after crew smelled smoke.</s>
<s>Prosecutors say <person>Volkov</person> took <money>$2.4 million</money> in bribes while running the port.</s>
<s><city>ISLAMABAD</city>, <date>Aug 3</date> - Floodwater from the <place>Indus</place> poured into dozens more villages in <place>Sindh</place> on <date>Saturday</date>.</s>
<s><organization>Amnesty International</organization> called the verdict a travesty.</s>
<s>Six hurt in <city>Glasgow</city> bus crash</s>
<s>The ballot papers were printed in <language>Spanish</language>, <language>Quechua</language> and <language>Aymara</language>.</s>
<s>Letters to the Editor</s>
<s>Prime Minister <person>Sione Taufa</person> flew home to <country>Tonga</country> after treatment for <condition>pneumonia</condition> in <country>New Zealand</country>.</s>
<s>Well, I think the <nationality>Democrats</nationality> have a real problem here, and they've had it since <date>last summer</date>.</s>
<s>The <organization>FBI</organization> searched a farmhouse near <city>Dayton</city>, <place>Ohio</place>, <date>yesterday</date>.</s>
<s><nationality>Israeli</nationality> and <nationality>Palestinian</nationality> negotiators met for <time>five hours</time> at a hotel in <city>Cairo</city>.</s>
<s>No group has claimed responsibility.</s>
<s><person>Mbeki-Jones</person>, a <date>34-year-old</date> nurse, was the last to be pulled from the wreckage.</s>
<s><organization>EU</organization> WARNS <country>SERBIA</country> OVER VISA POLICY</s>
<s>Turnout was <percent>barely 41 percent</percent>, the <organization>Central Election Commission</organization> said.</s>
<s>In an interview with <organization>Le Monde</organization>, the general denied ever visiting the camp.</s>
<s>The bridge, opened in <date>1974</date>, had last been inspected <date>eight years ago</date>.</s>
<s><country>Venezuela</country> frees two <nationality>American</nationality> oil workers</s>
<s>Snow is expected across the <place>Midlands</place> <date>tomorrow</date>, with lows of <quantity>minus 6 degrees Celsius</quantity>.</s>
<s>WORLD NEWS IN BRIEF</s>
<s>Lawyers for Ms. <person>Abernathy</person> said she would plead not guilty.</s>
<s>Protesters filled <place>Taksim Square</place> and stayed until <time>about 2 a.m.</time></s>
<s>The <organization>Taliban</organization> have closed the only road into the valley, residents told the <organization>BBC</organization>.</s>
<s><person>Giorgos Manolakis</person>, who won fame with the novel <work>The Salt Orchard</work>, has died of <condition>lung cancer</condition> aged <date>81</date>.</s>
<s>You're listening to <work>Morning Report</work>; it's <time>ten past seven</time>.</s>
<s>A court in <city>Munich</city> ordered <company>Bayer</company> to pay the widow <money>350,000 euros</money>.</s>
<s><country>Ethiopia</country> accused <country>Eritrea</country> of arming the rebels, a charge <city>Asmara</city> rejects.</s>
<s>It was not immediately clear how many were on board.</s>
<s><person>KOVAC</person> QUITS AS INTERIOR MINISTER</s>
<s>The <organization>Coast Guard</organization> called off its search for three <nationality>Haitians</nationality> missing off <place>Florida</place>.</s>
<s>Researchers at the <organization>University of Otago</organization> followed 1,200 children for <date>two decades</date>.</s>
<s><city>BOGOTA</city> - The <organization>ELN</organization> released a kidnapped mayor to the <organization>Red Cross</organization> on <date>Friday</date>.</s>
<s>Opposition leader <person>Aung Kyaw Min</person> has not been seen in public since <date>Feb. 6</date>.</s>
<s>Frequently Asked Questions</s>
<s>Leaders arriving for the <event>G20 summit</event> were greeted by smog and striking taxi drivers.</s>
<s>That's right, <person>Joanne</person>, and the queue behind me now stretches for <quantity>about two miles</quantity>.</s>
<s>The <organization>Senate</organization> passed the <money>$14 billion</money> bill by 63 votes to 35.</s>
<s><nationality>Sunni</nationality> tribal elders in <place>Anbar</place> want the detainees freed before <event>Ramadan</event>.</s>
<s>Miners trapped for <date>nine days</date> in <place>Shanxi</place> found alive</s>
<s>The coroner found that the singer had taken <drug>fentanyl</drug> and <drug>diazepam</drug>.</s>
<s><person>O'Driscoll</person> told the inquiry he could not recall the memo.</s>
<s>A freight train carrying <quantity>600 tonnes</quantity> of fertiliser left the rails outside <city>Saskatoon</city>.</s>
<s>Continued on Page 14</s>
<s><country>Russia</country> and <country>China</country> abstained when the <organization>Security Council</organization> voted.</s>
<s>Divers recovered the flight recorder of the <product>ATR 72</product> from a depth of <quantity>40 metres</quantity>.</s>
<s>Teachers belonging to the <organization>National Education Union</organization> will strike on <date>15 and 16 March</date>.</s>
<s>By <person>CARLOS MENDIETA</person> and <person>ANNE-SOPHIE GIRARD</person></s>
<s>"My house was there, where the boat is," said <person>Rahima Begum</person>, pointing at the river.</s>
<s><nationality>Thai</nationality> king endorses new cabinet</s>
<s>The <organization>Pentagon</organization> confirmed that a drone had come down in the <place>Black Sea</place>.</s>
<s>And I mean, look, nobody is saying this is going to be easy.</s>
<s>Archbishop <person>Tomasz Wrona</person> apologised to victims at a Mass in <city>Krakow</city>.</s>
<s>A curfew runs from <time>8 p.m.</time> to <time>6 a.m.</time> throughout <place>Kaduna</place> state.</s>
<s>The <organization>Greens</organization> and the <organization>Social Democrats</organization> remain far apart on motorway building.</s>
<s><event>TYPHOON MARISA</event> HEADS FOR <country>TAIWAN</country></s>
<s>Veterans of <event>World War Two</event> laid wreaths at the <place>Cenotaph</place>.</s>
<s><person>Al-Mansouri</person> was arrested at <place>Heathrow Airport</place> on a <nationality>Belgian</nationality> warrant.</s>
<s>Corrects spelling of name in paragraph four</s>
<s>The <organization>African Union</organization> suspended <country>Guinea-Bissau</country> and gave the officers <date>30 days</date> to step aside.</s>
<s>Two climbers were flown off <place>Mont Blanc</place> with <condition>frostbite</condition>.</s>
<s>Governor <person>Lucia Benavides</person> signed the measure <date>late last week</date>, without cameras.</s>
<s>Hackers stole the records of 3 million patients, the <organization>Department of Health</organization> admitted.</s>
<s><city>Kyiv</city> says power restored to most of <city>Odesa</city></s>
<s>Speaking in <language>French</language>, the accused gave only his name and age.</s>
<s>Terms of Use and Privacy Policy</s>
<s>Joining me now from <city>Washington</city> is Professor <person>Ira Feldstein</person> of the <organization>Brookings Institution</organization>.</s>
<s>The <nationality>Maoists</nationality> quit the coalition in <country>Nepal</country> <date>three weeks ago</date>.</s>
<s>Bail was set at <money>$250,000</money>.</s>
<s><person>Jovanovic</person> won <percent>52.7 percent</percent> against <percent>47.3 percent</percent> for <person>Petrić</person>, with nearly all ballots counted.</s>
<s><country>AUSTRALIA</country> CULLS HENS AFTER <condition>BIRD FLU</condition> FOUND</s>
<s>Smugglers charge <money>around 3,000 dollars</money> for the crossing from <country>Libya</country> to <place>Lampedusa</place>.</s>
<s>Witnesses described a loud bang, then silence.</s>
<s>The <organization>International Criminal Court</organization> in <city>The Hague</city> unsealed the warrant <time>this afternoon</time>.</s>
<s><person>Tupaq Condori</person> leads a federation of <nationality>Bolivian</nationality> coca growers.</s>
<s>Inspectors from the <organization>IAEA</organization> are due in <city>Tehran</city> on <date>Oct. 21</date>.</s>
<s>Mayor survives recall vote</s>
<s>The fire began in a kitchen on the ninth floor of <place>Larkfield Tower</place>, the <organization>London Fire Brigade</organization> believes.</s>
<s><nationality>Hindus</nationality> and <nationality>Muslims</nationality> cleared the rubble together.</s>
<s>More on that story in <time>half an hour</time>, but first the weather with <person>Dev</person>.</s>
<s><country>Mexico</country>'s navy seized <quantity>2.5 tons</quantity> of cocaine from a speedboat.</s>
<s>A spokeswoman for <person>Whitlock</person> did not return calls.</s>
<s>ANALYSIS - Why The Ceasefire May Not Hold</s>
<s><organization>Hezbollah</organization> and its allies lost their majority in <date>2022</date>.</s>
<s>Drought has gripped the <place>Horn of Africa</place> for <date>much of the past decade</date>.</s>
<s>Detective Inspector <person>Gareth Pugh</person> appealed to anyone who saw a white <product>Ford Transit</product> on <place>Mill Lane</place>.</s>
<s><city>SANTIAGO</city>, <country>Chile</country> (<organization>AP</organization>) - Students occupied a dozen schools <date>Tuesday</date>.</s>
<s>Former <nationality>Czech</nationality> spy chief cleared of leaking files</s>
<s>The sentence was cut to <date>18 months</date> on appeal.</s>
<s><organization>Congress</organization> returns on <date>Monday</date> with the budget still unwritten.</s>
<s>Thank you both very much indeed.</s>
<s><person>Fatoumata Keita</person> became the first woman to lead the <organization>Constitutional Council</organization>.</s>
<s>Ash from <place>Mount Merapi</place> closed the airport at <city>Yogyakarta</city>.</s>
<s><country>U.S.</country>, <country>CUBA</country> TO DISCUSS MIGRATION IN <date>JULY</date></s>
<s>The film, <work>A Winter Without Bread</work>, was banned <date>a day</date> before its premiere at the <event>Berlin Film Festival</event>.</s>
<s>Cases of <condition>measles</condition> have tripled in <country>Romania</country>, where <percent>only 62%</percent> of toddlers get both shots.</s>
<s>Neither <person>Sandoval</person> nor his brother <person>Efraín</person> was at home when officers came.</s>
<s>Photo Gallery: Readers' Best Pictures</s>
<s><organization>Greenpeace</organization> activists boarded a rig bound for the <place>Arctic</place>.</s>
<s>The <nationality>Swedes</nationality>, frankly, have been saying this for <date>years</date>.</s>
<s>Queen <person>Ingrid</person> will open the hospital on <date>2 June 2026</date>.</s>
<s>Talks broke up at <time>0300 GMT</time> with no date set for more.</s>
<s><city>JAKARTA</city>, <date>Nov 9</date> - A landslide buried 14 houses in <place>West Java</place>.</s>
<s><person>Baptiste</person> denies all six charges.</s>
<s><country>Armenia</country> and <country>Azerbaijan</country> swapped prisoners at the border on <date>Wednesday</date>.</s>
<s>ELECTION RESULTS AT A GLANCE</s>
<s>The <organization>Justice Department</organization> has opened an inquiry into the <organization>Memphis Police Department</organization>.</s>
<s>Former president <person>Octavio Lemos</person> was placed under house arrest in <city>Asuncion</city>.</s>
<s><nationality>Danish</nationality> police hold three over harbour blast</s>
<s>I spoke to her <time>a few minutes ago</time>, and she's still very shaken.</s>
<s><organization>UNICEF</organization> needs <money>$85 million</money> to keep its clinics in <country>Yemen</country> open.</s>
<s>By <person>Tariq Mahmood</person>, Political Editor</s>
<s>A gas leak is the likeliest cause, fire chief <person>Ron Petrakis</person> said.</s>
<s>The <nationality>Conservatives</nationality> lost control of <organization>Kent County Council</organization>.</s>
<s><country>IRAQ</country> REOPENS CROSSING WITH <country>SYRIA</country></s>
<s>Hundreds of <nationality>Rohingya</nationality> came ashore in <place>Aceh</place> after <date>a month</date> at sea.</s>
<s>The hearing was held behind closed doors.</s>
<s>Chancellor <person>Katrin Vollmer</person> will visit <city>Warsaw</city> and <city>Vilnius</city> <date>next week</date>.</s>
<s><organization>NASA</organization> postponed the launch by <time>48 hours</time>.</s>
<s><person>Ncube</person>, who has <condition>tuberculosis</condition>, was refused bail again.</s>
<s>Storm cuts power to 200,000 in <place>Brittany</place></s>
<s>Stay with us, there's plenty more to come.</s>
<s>The <organization>Knesset</organization> approved the law <time>just after midnight</time>.</s>
<s><nationality>Buddhist</nationality> monks led the march through <city>Mandalay</city>.</s>
<s>A lorry shed its load on the <place>M6</place> near <city>Preston</city> <time>this morning</time>.</s>
<s><organization>Interpol</organization> has circulated a photograph of <person>Dragan Simic</person>, <date>47</date>.</s>
<s>Opinion and Comment</s>
<s><country>Sudan</country>'s army said it had driven the <organization>Rapid Support Forces</organization> from the town.</s>
<s>"Enough is enough," Mrs <person>Adeleke</person> said outside the court.</s>
<s><city>LIMA</city> <date>2009-07-22</date></s>
<s>The <place>Danube</place> is expected to crest at <quantity>8.9 metres</quantity> in <city>Budapest</city>.</s>
<s><person>Sarah</person>, thanks. <person>Tom Bradwell</person> has the rest of <date>the day</date>'s news.</s>
<s>Support for the <organization>Freedom Party</organization> has slipped to <percent>19%</percent>, a poll for <organization>Der Standard</organization> found.</s>
<s><nationality>TURKISH</nationality> COURT FREES EDITOR</s>
<s>The boy, who cannot be named, was remanded in custody.</s>
<s><person>Hashemi</person> fled to <country>Canada</country> in <date>the early 2000s</date>.</s>
<s>Rebels of the <organization>M23</organization> are within <quantity>20 km</quantity> of <city>Goma</city>.</s>
<s>Doctors in <city>Havana</city> say they have run out of <drug>insulin</drug>.</s>
<s>The <organization>White House</organization> played down the remark.</s>
<s>Two die as light plane hits <place>Alaska</place> hillside</s>
<s>Defence Minister <person>Raimonds Ozols</person> put the cost at <money>200 million euros</money>.</s>
<s>What Happens Next</s>
<s>Schools in <place>Quebec</place> must teach mainly in <language>French</language>.</s>
<s>The <organization>Washington Post</organization> first reported the payments <date>last Thursday</date>.</s>
<s><person>Castillo</person> and <person>Reyes</person> were each jailed for <date>twelve years</date>.</s>
<s><country>Greece</country> rescues 74 migrants off <place>Crete</place></s>
<s>Now, you've been to <country>Afghanistan</country> many times; has it ever felt like this?</s>
<s>Delegates at <event>COP27</event> argued through <time>the night</time>.</s>
<s>The toll is expected to rise.</s>
<s>Sheriff <person>Buck Landry</person> ordered everyone south of <place>Interstate 10</place> to leave.</s>
<s><organization>ASEAN</organization> ministers urged restraint in the <place>South China Sea</place>.</s>
<s><nationality>Protestant</nationality> and <nationality>Catholic</nationality> clergy issued a joint appeal in <city>Belfast</city>.</s>
<s>POPE TO VISIT <country>MONGOLIA</country></s>
<s>A <company>Greyhound</company> bus overturned outside <city>Tulsa</city>, injuring 19.</s>
<s><person>Yamamoto</person>'s resignation leaves the <organization>Liberal Democratic Party</organization> without an obvious heir.</s>
<s>(Additional reporting by <person>Inga Berzina</person> in <city>Riga</city>)</s>
<s>The museum paid <money>£4m</money> for <work>Girl at a Blue Window</work> in <date>2011</date>.</s>
<s>Polls close at <time>10 o'clock</time>.</s>
<s><country>Ecuador</country> declares emergency after jail riot</s>
<s><organization>Human Rights Watch</organization> counted 31 deaths; the government admits to four.</s>
<s>Speaker <person>Njoroge</person> suspended the sitting when a chair was thrown.</s>
<s>Corrections and Clarifications</s>
<s>The <organization>Royal Navy</organization> shadowed a <nationality>Russian</nationality> frigate through the <place>English Channel</place>.</s>
<s>He suffered a <condition>broken pelvis</condition> and <condition>burns</condition>, a spokesman for <organization>St Vincent's Hospital</organization> said.</s>
<s><city>ANKARA</city> - Parliament extended the mandate by <date>one year</date>.</s>
<s>Uh, no, I don't think <person>Mitchell</person> ever said that.</s>
<s><nationality>Moroccans</nationality> queued for <time>hours</time> to give blood.</s>
<s><person>LINDGREN</person> SWORN IN AS PREMIER</s>
<s>Voters in <place>Catalonia</place> go to the polls on <date>May 12</date>.</s>
<s>The <organization>National Transportation Safety Board</organization> is sending six investigators.</s>
<s>Officials gave no further details.</s>
<s><person>Abdullahi Garba</person>, a trader in <city>Kano</city>, lost everything in the fire.</s>
<s><country>Iran</country> has enriched uranium to <percent>60 percent</percent>, diplomats say.</s>
<s>Striking dockers return to work in <city>Marseille</city></s>
<s>The <nationality>Communists</nationality> boycotted the ceremony at the <place>Kremlin</place>.</s>
<s>Welcome back to <work>The World Tonight</work>.</s>
<s>Attorney General <person>Renee Whitaker</person> said the law dated from <date>the 1930s</date>.</s>
<s><condition>Ebola</condition> case confirmed in <country>Uganda</country></s>
<s>YOUR QUESTIONS ANSWERED</s>
<s><organization>Hamas</organization> and <organization>Fatah</organization> sent delegations to <city>Algiers</city>.</s>
<s>Rescuers reached the cave <date>three days later</date> and found <person>Ionescu</person> asleep.</s>
<s>A <nationality>Norwegian</nationality> tourist was fined <money>500 euros</money> for swimming in the <place>Grand Canal</place>.</s>
</corpus>
