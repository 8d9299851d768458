<corpus>
<s><team>Everton</team> came from two goals down to beat <team>Fulham</team> 3-2 at <place>Goodison Park</place> on <date>Saturday</date>.</s>
<s><person>Matteo Brancati</person> headed the winner <time>four minutes</time> from time as <team>Bologna</team> climbed to fifth in <event>Serie A</event>.</s>
<s><country>Portugal</country> will be without captain <person>Rui Valadares</person>, who has a <condition>torn hamstring</condition>, against <country>Denmark</country>.</s>
<s><team>AJAX</team> SACK COACH <person>VERHOEVEN</person> AFTER CUP EXIT</s>
<s><team>Lyon</team> 2 <team>Nantes</team> 0</s>
<s><team>Freiburg</team> 1 <team>Werder Bremen</team> 1</s>
<s><team>Real Betis</team> 3 (<person>Olmedo</person> 12, 67, <person>Diarra</person> 81 pen) <team>Getafe</team> 1 (<person>Ruano</person> 44)</s>
<s>Halftime 1-0. Attendance 31,208.</s>
<s>P W D L GF GA Pts</s>
<s>1. <team>Celtic</team> 22 17 3 2 54 15 54</s>
<s>2. <team>Aberdeen</team> 22 13 5 4 38 21 44</s>
<s><team>Hibernian</team> 22 8 6 8 29 30 30</s>
<s><team>PSV Eindhoven</team> 14 12 1 1 41 9 37</s>
<s>Standings (played, won, drawn, lost, goals for, goals against, points):</s>
<s><team>Porto</team> v <team>Braga</team> (<time>1930 GMT</time>)</s>
<s><date>Sunday</date>: <team>Leeds</team> v <team>Norwich</team>, <team>Millwall</team> v <team>Hull</team>, <team>Stoke</team> v <team>Watford</team></s>
<s>Scorers: <country>Ghana</country> - <person>Kwesi Boadu</person> 23rd, <person>Isaac Tetteh</person> 78th; <country>Tunisia</country> - <person>Hamdi Jelassi</person> 55th</s>
<s><country>Sweden</country>: 1-<person>Nils Ekdahl</person>; 2-<person>Oskar Brandt</person>, 4-<person>Emil Sjoberg</person>, 5-<person>Yusuf Warsame</person>; 8-<person>Lukas Holm</person> (14-<person>Anton Friberg</person> 63)</s>
<s>Referee: <person>Bogdan Ilescu</person> (<country>Romania</country>)</s>
<s><organization>UEFA</organization> fined <team>Legia Warsaw</team> <money>60,000 euros</money> for the flares thrown during their <event>Europa League</event> tie.</s>
<s>"We were asleep for the first half," said <team>Sevilla</team> manager <person>Iker Zubiaga</person>.</s>
<s><team>Flamengo</team> have agreed a fee of <money>$9 million</money> for the <date>19-year-old</date> <nationality>Uruguayan</nationality> winger.</s>
<s>QUARTER-FINALS, SECOND LEG</s>
<s><team>Galatasaray</team> win 4-3 on aggregate</s>
<s><team>Boca Juniors</team> 0-0 <team>Rosario Central</team></s>
<s><country>Nigeria</country> 2 <country>Cameroon</country> 1 - in <city>Abuja</city></s>
<s>A draw in <city>Tbilisi</city> would take <country>Wales</country> to the <event>World Cup</event> playoffs.</s>
<s><team>Dortmund</team> stay top as <team>Mainz</team> stun <team>Bayern Munich</team></s>
<s>Red card: <person>Tchouameh</person> (<team>Lille</team>) 88</s>
<s>Results of <nationality>Belgian</nationality> first division matches played on <date>Friday</date>:</s>
<s><team>Genk</team> 4 <team>Charleroi</team> 2</s>
<s><person>Arjun Nadkarni</person> batted for <time>more than seven hours</time> to save the second test for <country>India</country> at <place>Eden Gardens</place>.</s>
<s><country>Pakistan</country> won the toss and chose to field.</s>
<s><person>T. Harcourt</person> c <person>Wickrama</person> b <person>Senaratne</person> 47</s>
<s><person>Mehmood</person> lbw b <person>Ollerton</person> 0</s>
<s><person>D. van Wyk</person> not out 112</s>
<s><person>Kieran Blythe</person> run out 18</s>
<s>Extras (b-4 lb-7 nb-2 w-1) 14</s>
<s>Fall of wickets: 1-22 2-59 3-141 4-150 5-233</s>
<s>Bowling: <person>Rasheed</person> 21-4-68-3, <person>Coetzer</person> 18-2-71-1, <person>Naidoo</person> 9-0-40-0</s>
<s>Total (for six wickets, 50 overs) 287</s>
<s><country>NEW ZEALAND</country> BEAT <country>SRI LANKA</country> BY FIVE WICKETS</s>
<s>At <city>Taunton</city>: <team>Somerset</team> 312 and 88-2, <team>Kent</team> 245 (<person>L. Pargeter</person> 91; <person>Amin</person> 5-54).</s>
<s><team>Yorkshire</team> need another 140 with three wickets standing, and rain is forecast for <date>tomorrow</date>.</s>
<s><team>Chennai Super Kings</team> paid <money>80 million rupees</money> for the left-armer at the <event>Indian Premier League</event> auction.</s>
<s>Did not bat: <person>Fairclough</person>, <person>S. Hossain</person>, <person>McAteer</person>.</s>
<s><country>England</country> first innings</s>
<s>The <organization>ICC</organization> banned <person>Chigumba</person> for <date>two years</date> for failing to report an approach.</s>
<s><country>Australia</country> retained the <event>Ashes</event> when bad light ended play at <place>Headingley</place>.</s>
<s>Close of Play Scores</s>
<s>Qualifier <person>Daria Melnyk</person> knocked the holder out of the <event>French Open</event> in <time>71 minutes</time>.</s>
<s><person>Luca Ferrante</person> (<country>Italy</country>) beat 6-<person>Tobias Renner</person> (<country>Germany</country>) 6-4 3-6 7-6 (7-3)</s>
<s>3-<person>Zhou Meilin</person> (<country>China</country>) bt <person>Carla Ibáñez</person> (<country>Spain</country>) 6-1 6-2</s>
<s><person>Hanna Novotna</person>, <country>Czech Republic</country>, def. <person>Paige Sutter</person>, <country>United States</country>, 7-5, 6-3.</s>
<s>Men's Singles, Third Round</s>
<s><person>Okada</person>/<person>Lemaire</person> beat <person>Grant</person>/<person>Sokolov</person> 6-3 6-4</s>
<s>The <nationality>Serb</nationality> saved four match points, then retired with <condition>cramp</condition>.</s>
<s><person>Delacroix</person> out of <event>Wimbledon</event> with <condition>wrist injury</condition></s>
<s>4. <person>Andres Quiroga</person> (<country>Argentina</country>) 5,210</s>
<s>5. <person>Felix Amundsen</person> (<country>NOR</country>) 4,875</s>
<s><organization>WTA</organization> rankings issued on <date>Monday</date> (previous position in brackets):</s>
<s>She has not dropped a set since arriving in <city>Melbourne</city> <date>a fortnight ago</date>.</s>
<s><country>Canada</country> lead <country>Belgium</country> 2-1 in their <event>Davis Cup</event> tie.</s>
<s><person>Callum Reith</person> holed from <quantity>35 feet</quantity> on the last to take a one-shot lead at the <event>Scottish Open</event>.</s>
<s>204 <person>Park Ji-ho</person> (<country>South Korea</country>) 68 67 69</s>
<s>206 <person>Brett Lassiter</person> 70 70 66, <person>Hennie Kruger</person> (<country>South Africa</country>) 69 68 69</s>
<s>Leading scores after the third round (<country>U.S.</country> unless stated, par 72):</s>
<s>The victory at <place>Pebble Beach</place> was worth <money>$1.4 million</money> and a place in the <event>Masters</event>.</s>
<s><person>MORIYAMA</person> WINS PLAYOFF FOR FIRST <organization>LPGA</organization> TITLE</s>
<s>Hole Par Yards</s>
<s>He found water twice and signed for a 79.</s>
<s><person>Yordan Peralta</person> hit a three-run homer in the eighth and the <team>Seattle Mariners</team> beat the <team>Texas Rangers</team> 6-4 on <date>Tuesday</date> <time>night</time>.</s>
<s><team>BALTIMORE</team> 7 <team>Toronto</team> 3</s>
<s><team>Cincinnati</team> 5 <team>PITTSBURGH</team> 4 (11 innings)</s>
<s>W L PCT GB</s>
<s><team>CLEVELAND</team> 71 55 .563 -</s>
<s><team>MINNESOTA</team> 66 60 .524 5</s>
<s><team>Kansas City</team> 58 69 .457 13 1/2</s>
<s><team>SAN DIEGO</team> AT <team>COLORADO</team></s>
<s><team>Milwaukee</team> at <team>St. Louis</team>, <time>7:45 p.m.</time></s>
<s>CENTRAL DIVISION</s>
<s>In <city>Atlanta</city>, <person>Cody Brandvold</person> (11-6) struck out nine as the <team>Braves</team> handed <team>Miami</team> a fifth straight loss.</s>
<s>The <team>Dodgers</team> put shortstop <person>Eli Navarro</person> on the injured list with a <condition>strained oblique</condition>.</s>
<s>WP: <person>Tanaka</person> (8-3). LP: <person>Dwyer</person> (4-9). HR: <person>Beltre</person>, <person>Simms</person>.</s>
<s><team>Detroit</team> has not won a <event>World Series</event> game in <date>more than a decade</date>.</s>
<s>Home team in CAPS</s>
<s><person>Jalen Whitmore</person> scored 34 points to carry <team>Phoenix</team> past <team>Sacramento</team>, 118-109.</s>
<s><team>Celtics</team> 104, <team>Knicks</team> 99</s>
<s><team>Denver</team> 121 <team>UTAH</team> 113 (OT)</s>
<s>The <organization>NBA</organization> suspended <person>Okwuosa</person> for two games without pay.</s>
<s><team>Olympiacos</team> edged <team>Zalgiris Kaunas</team> in the <event>EuroLeague</event> on a tip-in at the buzzer.</s>
<s><team>Lakers</team> lose <person>Tillery</person> for <date>six weeks</date></s>
<s><team>Orlando</team> 30 22 .577 4.5</s>
<s>The <quantity>7-foot</quantity> rookie from <country>Senegal</country> had 15 rebounds off the bench.</s>
<s>Rebounds, Assists and Steals</s>
<s><person>Mikko Rautio</person> stopped 41 shots and the <team>Winnipeg Jets</team> blanked <team>Calgary</team> 2-0.</s>
<s><team>Boston</team> 4 <team>Montreal</team> 3 (SO)</s>
<s><team>EDMONTON</team> 28 14 5 61 162 131</s>
<s>First period: 1, <team>Buffalo</team>, <person>Lachance</person> 12 (<person>Orlov</person>, <person>Beck</person>), 4:31.</s>
<s><team>Tampa Bay</team> is one win from the <event>Stanley Cup</event> after <person>Gustafsson</person>'s overtime goal.</s>
<s>The <organization>NHL</organization> will review the hit that left <person>Pelletier</person> with a <condition>concussion</condition>.</s>
<s><country>FINLAND</country> 5 <country>LATVIA</country> 2 (1-0 2-1 2-1)</s>
<s>W L OTL PTS GF GA</s>
<s><person>DeShawn Pruitt</person> ran for <quantity>142 yards</quantity> and two touchdowns as <team>Green Bay</team> wore down the <team>Bears</team> at <place>Lambeau Field</place>.</s>
<s><team>Dallas</team> 27, <team>Philadelphia</team> 24</s>
<s><team>Houston</team> 9 5 0 .643 331 287</s>
<s><team>Steelers</team> sign kicker <person>Voss</person> to <date>three-year</date>, <money>$11 million</money> deal</s>
<s>A <quantity>52-yard</quantity> field goal sent the <team>Ravens</team> to the <event>Super Bowl</event>.</s>
<s><team>NY Giants</team> at <team>Washington</team>, <time>1 p.m.</time></s>
<s>Passing Yards Leaders</s>
<s><country>Ireland</country> ground out a 19-13 win over <country>Scotland</country> at <place>Murrayfield</place> to keep their <event>Six Nations</event> hopes alive.</s>
<s><team>Leicester</team> 24 <team>Bath</team> 17</s>
<s><team>Toulouse</team> - Tries: <person>Barthe</person> (2), <person>Vakalolo</person>. Conversions: <person>Etcheverry</person> (2). Penalty: <person>Maurin</person>.</s>
<s>15-<person>Tevita Lolo</person>, 14-<person>Sam Aldous</person>, 13-<person>Rhys Bevan</person>, 12-<person>Jaco Steenkamp</person>, 11-<person>Finn O'Hara</person></s>
<s>The <team>Crusaders</team> had two men sent to the sin bin but still beat the <team>Brumbies</team> in <city>Canberra</city>.</s>
<s><organization>World Rugby</organization> is to test a lower tackle height from <date>next season</date>.</s>
<s><team>Munster</team> prop <person>Hegarty</person> retires at <date>33</date></s>
<s>Replacements to be named.</s>
<s><country>Austria</country>'s <person>Verena Haslinger</person> won the downhill in <city>Cortina d'Ampezzo</city> by <time>0.12 seconds</time>.</s>
<s>1. <person>Reto Camenzind</person> (<country>Switzerland</country>) 1:54.38</s>
<s>2. <person>Sindre Moen</person> (<country>Norway</country>) 1:54.71</s>
<s>3. <person>Ziga Kranjec</person> <country>SLO</country> 1:55.02</s>
<s>Fog forced organisers in <city>Kitzbuehel</city> to shorten the course by <quantity>400 metres</quantity>.</s>
<s>Overall <event>World Cup</event> standings after 14 races:</s>
<s>Did Not Finish Second Run</s>
<s><nationality>Colombian</nationality> climber <person>Esteban Urrego</person> attacked <quantity>6 km</quantity> from the top of the <place>Tourmalet</place> and took the lead in the <event>Tour de France</event>.</s>
<s>7. <person>Wout Claessens</person> (<country>Belgium</country>) <team>Lotto</team> same time</s>
<s>8. <person>Pierre Jaouen</person> (<country>France</country>) <team>Cofidis</team> 0:42</s>
<s><team>Movistar</team> withdrew from the <event>Giro d'Italia</event> after three riders caught <condition>COVID-19</condition>.</s>
<s>Stage 11, <city>Parma</city> to <city>Genoa</city>, <quantity>187 km</quantity></s>
<s><person>Dekker</person> tested positive for <drug>salbutamol</drug>, the <organization>UCI</organization> said.</s>
<s>General Classification</s>
<s><person>Faith Chepkorir</person> of <country>Kenya</country> ran away from the field to win the <event>Berlin Marathon</event>.</s>
<s>Women's <quantity>400 metres</quantity> hurdles</s>
<s>1. <person>Shanice Gayle</person> (<country>Jamaica</country>) 53.41 2. <person>Lotte Smeets</person> (<country>Netherlands</country>) 53.90</s>
<s><person>Bakari</person> cleared <quantity>2.36 metres</quantity> at his third attempt, the best jump in the world <date>this year</date>.</s>
<s><nationality>ETHIOPIAN</nationality> TEENAGER BREAKS RECORD IN <city>OSLO</city></s>
<s>4. <country>Britain</country> (<person>Ashby</person>, <person>Nwosu</person>, <person>Clarke</person>, <person>Dunn</person>) 38.12</s>
<s>Rank Name Nation Time</s>
<s>She missed the <event>Tokyo Olympics</event> with a <condition>stress fracture</condition> and nearly gave up.</s>
<s><team>Sporting</team> keeper <person>Nuno Teles</person> saved twice in the shootout, and <team>Benfica</team> went home with nothing.</s>
<s>Bottom club <team>Cadiz</team> have now gone <date>three months</date> without a win.</s>
<s><team>KASHIMA ANTLERS</team> 2 <team>URAWA REDS</team> 2</s>
<s><team>Al Ahly</team> (<country>Egypt</country>) 1 <team>Esperance</team> (<country>Tunisia</country>) 0</s>
<s><team>Dynamo Kyiv</team> - <team>Rapid Vienna</team> 2:1 (0:1)</s>
<s>Postponed: <team>Carlisle</team> v <team>Tranmere</team> (frozen pitch)</s>
<s>Group B</s>
<s><country>Mexico</country> 3 2 1 0 5 1 7</s>
<s><country>Honduras</country> 3 0 1 2 2 6 1</s>
<s>14 - <person>Joao Pedrosa</person> (<team>Santos</team>), <person>Wellington Reis</person> (<team>Gremio</team>)</s>
<s>Leading Goalscorers</s>
<s><organization>FIFA</organization> will choose the hosts at a congress in <city>Bangkok</city> in <date>May</date>.</s>
<s><person>Adeyemi</person> double sinks <team>Sunderland</team></s>
<s><team>Manchester City</team> had <percent>74 percent</percent> of the ball and no shot on target.</s>
<s>The <nationality>Italians</nationality> defended deep, and <person>Marchetti</person> was rarely troubled.</s>
<s>Man of the match: <person>Tamim Chowdhury</person></s>
<s><team>Wigan</team> 32 <team>St Helens</team> 12, <team>Warrington</team> 18 <team>Castleford</team> 20</s>
<s><team>Brentford</team> 0 <team>Aston Villa</team> 0</s>
<s><team>Napoli</team> 2 (<person>Esposito</person> 9, <person>Kouadio</person> 90+2) <team>Torino</team> 1 (<person>Belli</person> 51 og)</s>
<s><team>Feyenoord</team> 3 <team>Twente</team> 1</s>
<s><team>Valencia</team> 19 7 6 6 24 22 27</s>
<s><team>Schalke</team> 17 3 4 10 18 35 13</s>
<s>12 <team>Coventry</team> 30 10 9 11 37 38 39</s>
<s>Pos Team Pld Pts</s>
<s><team>Rangers</team> v <team>Motherwell</team> <time>15:00</time></s>
<s><team>Basel</team> vs. <team>Young Boys</team>, <date>Sat 14 Sept</date></s>
<s><team>Marseille</team> were booed off after losing at home to <team>Reims</team>.</s>
<s><team>Liverpool</team> have not lost at <place>Anfield</place> since <date>October</date>.</s>
<s><team>JUVENTUS</team> HELD BY TEN-MAN <team>UDINESE</team></s>
<s><country>Japan</country> 4 <country>Oman</country> 0 (halftime 2-0)</s>
<s><team>Arsenal</team> (4-3-3): <person>Keane</person>; <person>Dalby</person>, <person>Konate</person>, <person>Ruiz</person>, <person>Whelan</person>; <person>Sarr</person>, <person>Pinto</person>, <person>Lowe</person>; <person>Eze</person>, <person>Marsh</person>, <person>Ito</person>.</s>
<s>Booked: <person>Gallardo</person>, <person>Mensah</person>, <person>de Wit</person>.</s>
<s><country>Croatia</country> coach <person>Zoran Bilic</person> named three uncapped players for <event>Euro 2024</event>.</s>
<s><team>Newcastle</team> drew <team>Inter Milan</team> in the last 16 of the <event>Champions League</event>.</s>
<s>Semi-final Draw</s>
<s><team>Hajduk Split</team> 1 <team>Rijeka</team> 2</s>
<s><team>LA Galaxy</team> 2, <team>Portland</team> 2</s>
<s><person>Obafemi</person> joins <team>Southampton</team> on loan</s>
<s><team>Palmeiras</team> lifted the <event>Copa Libertadores</event> in <city>Montevideo</city>.</s>
<s>The goal was ruled out for offside.</s>
<s><person>R. Pillay</person> st <person>Dowling</person> b <person>Khan</person> 33</s>
<s><person>Jayasuriya</person> c and b <person>Mott</person> 5</s>
<s><person>Hollis</person> 10 1 44 2</s>
<s>O M R W</s>
<s><country>Bangladesh</country> 198 all out (<person>Sarkar</person> 64; <person>Joseph</person> 4-31) v <country>West Indies</country> 77-1.</s>
<s><country>Zimbabwe</country> won by 23 runs.</s>
<s><team>Surrey</team> beat <team>Essex</team> by an innings at <place>The Oval</place>.</s>
<s>Umpires: <person>P. Gould</person> and <person>A. Raza</person></s>
<s><person>Iqbal</person> spins <country>Afghanistan</country> to series win</s>
<s><team>Victoria</team> closed on 301 for four against <team>Queensland</team> in the <event>Sheffield Shield</event>.</s>
<s>Second Innings</s>
<s><person>Elena Rusu</person> (<country>Romania</country>) beat <person>Mia Holt</person> (<country>Australia</country>) 7-6 (7-5) 6-0</s>
<s><person>Bergstrom</person> d. <person>Almeida</person> 6-2 4-6 6-3</s>
<s>Top seed <person>Karim Belhadj</person> needed five sets to reach the <event>U.S. Open</event> quarter-finals.</s>
<s>Prefix number denotes seeding</s>
<s>9. <person>Ana Kovalenko</person> (<country>Ukraine</country>) 3,115 points</s>
<s>Rain kept the players off <place>Centre Court</place> until <time>4 p.m.</time></s>
<s>-11 <person>Rory Tennant</person> (<country>Northern Ireland</country>) 66 67</s>
<s>139 <person>Anders Kjaer</person> (<country>Denmark</country>) 71 68, <person>Vikram Sethi</person> (<country>India</country>) 69 70</s>
<s><person>Lockhart</person> birdied four of the last five holes at <place>St Andrews</place>.</s>
<s><person>Garrido</person> picked for <event>Ryder Cup</event></s>
<s>Missed The Cut</s>
<s><team>Oakland</team> 2 <team>CHICAGO WHITE SOX</team> 1</s>
<s><team>NEW YORK</team> 80 52 .606 -</s>
<s><team>ARIZONA</team> AT <team>SAN FRANCISCO</team></s>
<s><person>Ramirez</person> doubled twice for the <team>Phillies</team>, who have won seven of eight.</s>
<s><team>Houston</team> traded reliever <person>Gus Tolliver</person> to the <team>Cubs</team> on <date>Monday</date>.</s>
<s>WESTERN CONFERENCE</s>
<s><team>MEMPHIS</team> 98 <team>Portland</team> 91</s>
<s><team>Indiana</team> at <team>Charlotte</team></s>
<s><team>San Antonio</team> 41 17 .707 -</s>
<s><person>Dragovic</person> had 22 points and 11 assists for the <team>Raptors</team>.</s>
<s><team>Real Madrid</team> 88 <team>Fenerbahce</team> 79 (45-40)</s>
<s><team>Ottawa</team> 3 <team>NEW JERSEY</team> 1</s>
<s><team>Vancouver</team> 19 20 4 42 118 127</s>
<s><team>Penguins</team> fire coach <person>Rick Dumont</person></s>
<s><person>Kuznetsov</person> scored twice in <time>38 seconds</time> for <team>Nashville</team>.</s>
<s>Shots on goal: 12-9-14</s>
<s><team>Tennessee</team> 20 <team>JACKSONVILLE</team> 17</s>
<s>Quarterback <person>Trey Maddox</person> will miss <date>the rest of the season</date> with a <condition>ruptured Achilles tendon</condition>, the <team>Broncos</team> said.</s>
<s><team>Seattle</team> - <person>Coleman</person> 4 run (<person>Haas</person> kick), 8:12.</s>
<s>The <organization>NFL</organization> will stage two games in <city>Munich</city> in <date>2026</date>.</s>
<s><country>South Africa</country> 31 <country>Argentina</country> 18 (halftime 17-6)</s>
<s><team>Leinster</team> 11 9 0 2 342 188 44</s>
<s><country>Fiji</country> flyhalf <person>Josua Naivalu</person> kicked 19 points in <city>Suva</city>.</s>
<s><team>Saracens</team> v <team>Harlequins</team> (<time>1500</time>)</s>
<s>Bonus points are included.</s>
<s>6. <person>Chiara Demetz</person> (<country>Italy</country>) 2:08.66 (1:03.90/1:04.76)</s>
<s><person>Aalto</person> soared <quantity>138.5 metres</quantity> in <city>Innsbruck</city> to win by a whisker.</s>
<s><nationality>Frenchman</nationality> <person>Clement Favre</person> straddled a gate in the slalom.</s>
<s>3. <person>Mads Overgaard</person> (<country>DEN</country>) <team>Astana</team> +1:17</s>
<s><person>Zabala</person> crashed out of the <event>Vuelta</event> with a <condition>broken collarbone</condition>.</s>
<s>The peloton caught the break with <quantity>two kilometres</quantity> left.</s>
<s>Men's Long Jump Final</s>
<s>2. <person>Yoel Cardenas</person> (<country>Cuba</country>) 8.21</s>
<s>5. <person>Abebe Tolla</person> (<country>Ethiopia</country>) 13:04.77</s>
<s><organization>World Athletics</organization> ratified <person>Nakato</person>'s record <date>yesterday</date>.</s>
<s><country>BOTSWANA</country> TAKE RELAY GOLD AT <event>COMMONWEALTH GAMES</event></s>
<s><team>Sparta Prague</team> 5 <team>Teplice</team> 0</s>
<s><team>Lens</team> climbed above <team>Monaco</team> on goal difference.</s>
<s><team>Anderlecht</team> said <person>Mertens</person> would have surgery in <city>Antwerp</city> on <date>Thursday</date>.</s>
<s><team>Kaizer Chiefs</team> 1 <team>Orlando Pirates</team> 1 (aet, 4-2 on penalties)</s>
<s><team>Besiktas</team> 10 6 2 2 19 11 20</s>
<s><country>Iceland</country> v <country>Slovakia</country>, <city>Reykjavik</city>, <date>June 11</date></s>
<s>Relegated: <team>Luton</team>, <team>Burnley</team>, <team>Sheffield United</team></s>
<s><person>Sissoko</person> hat-trick keeps <team>Auxerre</team> up</s>
<s><team>Wolfsburg</team> sporting director <person>Jens Albrecht</person> called the <event>Bundesliga</event> schedule absurd.</s>
<s>Matches are listed in local time.</s>
<s><team>Glamorgan</team> 16 5 4 7 188</s>
<s><team>Atletico Madrid</team> 1-0 <team>Osasuna</team> (<person>Correia</person> 74')</s>
<s><team>Philadelphia</team> led by 18 at the half, but <team>Cleveland</team> would not go away.</s>
<s><team>Wrexham</team> reached the fourth round of the <event>FA Cup</event> in front of 11,000 disbelieving fans.</s>
</corpus>
