<corpus>
<s><company>Halvorsen Marine ASA</company> swung to a loss of <money>212 million crowns</money> in <date>the second quarter</date> after two of its tankers were laid up.</s>
<s>Revenue at the bakery chain rose <percent>6.4 percent</percent> from <date>a year earlier</date>, helped by dearer sandwiches.</s>
<s>"Nobody wants to be short going into <date>the weekend</date>," said <person>Priya Raghunathan</person>, a strategist at <company>Nomura</company> in <city>Singapore</city>.</s>
<s><company>Siemens</company> wins <money>900 mln euro</money> tram order from <city>Lisbon</city></s>
<s>The <organization>Bank of Canada</organization> left borrowing costs alone on <date>Wednesday</date> but dropped its promise of patience.</s>
<s>Copper for delivery in <date>three months</date> slipped <percent>0.8%</percent> to <money>$8,412</money> by <time>1105 GMT</time>.</s>
<s>CONSOLIDATED STATEMENT OF CASH FLOWS</s>
<s><company>Tessaro SpA</company>, which makes espresso machines outside <city>Turin</city>, plans to list <date>next spring</date>.</s>
<s>Shares of <company>Pfizer</company> fell after a study found that <drug>Paxlovid</drug> did little for younger patients.</s>
<s><person>Lindqvist</person>, <date>58</date>, will hand over to finance chief <person>Amara Diallo</person> on <date>Jan. 1</date>.</s>
<s><country>Brazil</country> shipped <quantity>3.1 million tonnes</quantity> of sugar in <date>August</date>, the growers' group <organization>Unica</organization> said.</s>
<s><company>Rio Tinto</company> 4,812 +37 <percent>+0.77%</percent></s>
<s><company>Vodafone</company> 71.20 -0.84 <percent>-1.17%</percent></s>
<s>Stock Bid Ask Last Volume</s>
<s><nationality>GERMAN</nationality> FACTORY ORDERS SLUMP <percent>4.2 PCT</percent> IN <date>MARCH</date></s>
<s>Traders said the central bank had sold <money>at least $400 million</money> to steady the rupee.</s>
<s><city>Denver</city>-based <company>Copperline Resources Inc.</company> agreed to buy its smaller rival for <money>$17.50</money> a share in cash.</s>
<s>Is the worst over for <nationality>Chinese</nationality> property developers?</s>
<s><company>Moody's</company> cut its outlook on <country>Kenya</country> to negative, citing a wall of repayments due in <date>2027</date>.</s>
<s>The yield on the <date>10-year</date> bond climbed to <percent>4.31%</percent>, its highest since <date>November</date>.</s>
<s><company>Apple</company> sold fewer <product>iPhone 15</product> handsets in <country>China</country> than it had hoped, two suppliers said.</s>
<s>Margins were thin, and management knew it.</s>
<s><organization>Federal Reserve</organization> Governor <person>Alan Prewitt</person> told bankers in <city>Omaha</city> that he could live with <percent>3 percent</percent> inflation for <date>a few more months</date>.</s>
<s>Net profit <money>48.2 mln euros</money> vs <money>39.7 mln euros</money></s>
<s><company>Kobayashi Precision Co</company> raises <date>full-year</date> forecast on weak yen</s>
<s>Wheat rallied in <city>Chicago</city> as frost spread across <place>Kansas</place> and northern <place>Oklahoma</place>.</s>
<s><organization>OPEC</organization> ministers meeting in <city>Vienna</city> could not agree how to share a cut of <quantity>800,000 barrels</quantity> a day.</s>
<s>According to <person>Wojciech Baran</person> of <company>mBank</company>, the zloty has further to fall.</s>
<s>Outlook and Key Risks</s>
<s><company>Unilever</company>'s ice cream arm grew by <percent>just 1%</percent> during a wet <nationality>European</nationality> summer.</s>
<s>The retailer, founded in <date>1962</date> by <person>Edith Marchbanks</person>, has 340 shops and debts of <money>£610m</money>.</s>
<s><city>TOKYO</city>, <date>Feb 12</date> - Exporters led stocks higher on <date>Tuesday</date> as the dollar pushed past <money>150 yen</money>.</s>
<s><company>Deutsche Bank</company> downgraded <company>Aldermoor Plc</company> to "hold" and trimmed its target to <money>420 pence</money>.</s>
<s>Gold was little changed at <money>$1,934.60</money> an ounce.</s>
<s>Regulators at the <organization>Securities and Exchange Commission</organization> have asked <company>Verity Labs</company> how it books subscriptions.</s>
<s>"We got the timing wrong," <person>Castellanos</person> told analysts on a call that lasted <time>nearly two hours</time>.</s>
<s><company>AIRBUS</company> DELIVERS 61 JETS IN <date>MAY</date>, KEEPS TARGET</s>
<s>Unemployment in <country>Spain</country> dipped to <percent>11.6 percent</percent>, the <organization>National Statistics Institute</organization> reported.</s>
<s>Advancers outnumbered decliners by 412 to 288, with 97 unchanged.</s>
<s><company>Banco del Litoral SA</company> set aside <money>3.4 billion pesos</money> for bad loans to farmers.</s>
<s>A strike by the <organization>United Auto Workers</organization> has halted output of the <product>Ford Bronco</product> at a plant in <place>Michigan</place>.</s>
<s>The <organization>IMF</organization> expects <country>Egypt</country>'s economy to expand <percent>about 4%</percent> in <date>fiscal 2025</date>.</s>
<s>Cocoa arrivals at <city>Abidjan</city> totalled <quantity>41,000 tonnes</quantity> in <date>the week to Dec. 8</date>.</s>
<s><company>Nestle</company> names <person>Corinne Vauthier</person> to head pet food unit</s>
<s>Figures are unaudited and may not add up because of rounding.</s>
<s><company>Samsung Electronics</company> and <company>SK Hynix</company> together accounted for half of turnover in <city>Seoul</city>.</s>
<s>Trading on the <organization>Nairobi Securities Exchange</organization> was suspended for <time>40 minutes</time> by a power cut.</s>
<s>What worries <person>Ferreira</person> is not the price of diesel but whether he can get any.</s>
<s><company>Oakhurst Capital LLC</company> disclosed a <percent>7.9%</percent> stake and demanded three board seats.</s>
<s><date>Q3</date> EPS <money>$1.12</money> vs <money>94 cents</money></s>
<s>The <organization>ECB</organization> will publish its decision at <time>1:15 p.m.</time>, followed by a news conference in <city>Frankfurt</city>.</s>
<s><nationality>Swiss</nationality> watch exports to <place>Asia</place> have fallen for <date>five straight months</date>.</s>
<s><company>Petrobras</company> found light oil <quantity>180 km</quantity> off the coast of <place>Sergipe</place>.</s>
<s>Top Gainers and Losers</s>
<s>Creditors of <company>Skylark Airways</company> will recover <money>roughly 12 cents</money> on the dollar, administrator <person>Neil Fothergill</person> estimated.</s>
<s><company>Toyota</company> is recalling 84,000 <product>Corolla</product> sedans built between <date>2019</date> and <date>2021</date>.</s>
<s>Insurers face claims of <money>up to $6 billion</money> from <event>Hurricane Delphine</event>, <company>Munich Re</company> said.</s>
<s><country>Turkey</country> lifts key rate to <percent>45 pct</percent>, lira steady</s>
<s>The dividend of <money>EUR 0.85</money> is payable on <date>14 May 2018</date>.</s>
<s>Dealers in <city>Mumbai</city> reported thin business ahead of <event>Diwali</event>.</s>
<s><company>Zhenghai Battery Co Ltd</company> will build a factory near <city>Debrecen</city>, its first outside <country>China</country>.</s>
<s>"It's a relief rally, nothing more," one fund manager said.</s>
<s><company>Novo Nordisk</company> cannot make enough <drug>Wegovy</drug> to meet demand from people with <condition>obesity</condition>.</s>
<s><company>BHP</company> <money>A$44.10</money> up <money>32 cents</money></s>
<s><company>Telstra</company> <money>A$3.92</money> down <money>4 cents</money></s>
<s>Economists polled by <company>Bloomberg</company> had pencilled in a rise of <percent>0.3%</percent>.</s>
<s>Under <person>Nakagawa</person>, the brewer sold its hotels and bought distilleries in <place>Scotland</place> and <place>Kentucky</place>.</s>
<s>The <organization>European Commission</organization> fined four makers of cardboard a combined <money>188 million euros</money> for fixing prices.</s>
<s>MONEY MARKET RATES</s>
<s>House prices in <city>Auckland</city> are <percent>14 per cent</percent> below their <date>2021</date> peak.</s>
<s><company>Marlowe &amp; Finch</company>, the auditor, resigned <date>last week</date> without giving a reason.</s>
<s><company>Maersk</company> is sending ships around <place>Africa</place> rather than through the <place>Suez Canal</place>, adding <date>ten days</date> to each voyage.</s>
<s><nationality>Indonesian</nationality> palm oil stocks seen at <date>two-year</date> low</s>
<s>The offer, which expires at <time>midnight</time> on <date>June 30</date>, values the company at <money>C$2.3 billion</money>.</s>
<s><person>Oyelaran</person> started the payments firm in a <city>Lagos</city> garage with <money>$8,000</money> borrowed from an aunt.</s>
<s><company>Goldman Sachs</company> and <company>BNP Paribas</company> are running the sale.</s>
<s>Operating Income Before Depreciation</s>
<s>Sales of the <product>PlayStation 5</product> cushioned a poor <date>quarter</date> for <company>Sony</company>'s film studio.</s>
<s><country>Chile</country>'s state miner <company>Codelco</company> blamed falling ore grades.</s>
<s>In <date>the first nine months of 2016</date>, the group burned through <money>SEK 740 million</money>.</s>
<s>The <organization>Reserve Bank of Australia</organization> surprised almost everyone <date>today</date>.</s>
<s><company>TESLA</company> SHARES DOWN <percent>6 PCT</percent> BEFORE THE BELL</s>
<s>Coffee growers in <place>Minas Gerais</place> got <quantity>45 mm</quantity> of rain over <date>the past week</date>, too late for the early flowering.</s>
<s><company>Grupo Almendra</company> said talks with <company>Carrefour</company> had ended.</s>
<s>Inventories are bloated, orders are soft and freight is no longer cheap.</s>
<s>Analyst <person>J. P. Whitcombe</person> called the guidance "heroic".</s>
<s>The <organization>Treasury</organization> will auction <money>$42 billion</money> of <date>seven-year</date> notes on <date>Thursday</date>.</s>
<s><country>Norway</country>'s wealth fund voted against the pay of <company>Corvane</company> chief executive <person>Douglas Imrie</person>.</s>
<s>52-Week High Low Close Change</s>
<s>A pipeline carrying <quantity>12 billion cubic metres</quantity> of gas from <country>Algeria</country> to <country>Italy</country> reopened <time>this morning</time>.</s>
<s><company>Infosys</company> beats estimates, to hire 20,000</s>
<s>The <organization>Confederation of British Industry</organization> wants the levy scrapped before <date>April</date>.</s>
<s><company>Lumen Dairy Cooperative</company> pays farmers <money>38 cents</money> a litre, down from <money>46 cents</money> <date>last autumn</date>.</s>
<s>By <time>noon</time> the index had given back all its gains.</s>
<s><person>Haddad</person> and <person>Brennan</person> each sold shares worth <money>more than $3 million</money>, filings show.</s>
<s>Speaking at the <event>World Economic Forum</event> in <city>Davos</city>, the <nationality>Nigerian</nationality> minister ruled out a devaluation.</s>
<s><company>Volkswagen AG</company> will idle its <city>Emden</city> plant for <date>two weeks</date>.</s>
<s>Soybeans <date>Nov</date> 1,288.25 up 6.50</s>
<s>Corn <date>Dec</date> 476.00 down 2.25</s>
<s>The <organization>Financial Times</organization> reported on <date>Sunday</date> that <company>Blackstone</company> was weighing a bid.</s>
<s><company>Kestrel Biosciences</company> lost two-thirds of its value when its <condition>psoriasis</condition> pill failed a late-stage trial.</s>
<s>Notes to the Financial Statements</s>
<s>Remittances to the <country>Philippines</country> reached a record <money>$3.3 billion</money> in <date>December</date>.</s>
<s>"<nationality>Japanese</nationality> buyers have simply vanished," said <person>Marit Aasen</person>, who sells salmon from <city>Bergen</city>.</s>
<s><company>Amazon</company> has leased a <quantity>600,000 square foot</quantity> warehouse on the edge of <city>Leeds</city>.</s>
<s>Rouble firms as tax payments loom</s>
<s><company>Anadolu Cam AS</company> expects exports to make up <percent>60 percent</percent> of sales by <date>the end of next year</date>.</s>
<s>The <organization>Bundesbank</organization> thinks the economy probably shrank again <date>this winter</date>.</s>
<s>It was the bank's third profit warning in <date>18 months</date>.</s>
<s><company>HSBC</company> TO SELL <nationality>GREEK</nationality> BRANCHES - SOURCE</s>
<s><country>Zambia</country> and its bondholders are close to a deal, Finance Minister <person>Chanda Mulenga</person> said.</s>
<s>Shareholders of <company>Van Daalen NV</company> approved the merger at a stormy meeting in <city>Utrecht</city>.</s>
<s>All prices are indicative and subject to change.</s>
<s><company>Microsoft</company> will raise the price of <product>Office 365</product> by <percent>as much as 15%</percent> from <date>March 1</date>.</s>
<s>The smelter can turn out <quantity>360,000 tons</quantity> of aluminium but has run at half that since <date>the 2010s</date>.</s>
<s><person>Szabo</person>, a former <company>McKinsey</company> partner, has never run a factory.</s>
<s><country>India</country> bans onion exports until <date>end-March</date></s>
<s>Core inflation eased by <percent>0.2 percentage points</percent>, mostly because of cheaper air fares.</s>
<s><company>Alibaba</company> 82.45 84.10 81.90 83.77</s>
<s><company>Pemberton Hldgs</company> 12.06 12.30 11.88 11.91</s>
<s>Stocks held in <organization>London Metal Exchange</organization> warehouses dropped by <quantity>2,750 tonnes</quantity>.</s>
<s>Neither <company>Chevron</company> nor its partner <company>Sonangol</company> would comment.</s>
<s>WHAT TO WATCH</s>
<s>A <place>Delaware</place> judge has given <company>Redfern Outdoor Corp.</company> until <date>Friday</date> to find a buyer.</s>
<s>Tourism brought <country>Croatia</country> <money>some 11 billion euros</money> <date>last year</date>, much of it spent by <nationality>Germans</nationality> and <nationality>Austrians</nationality>.</s>
<s><company>Ryanair</company> carried 14.2 million passengers in <date>October</date> and filled <percent>93%</percent> of its seats.</s>
<s>"If <city>Beijing</city> blinks, iron ore goes back to <money>$130</money>," <person>Tan Wei Ming</person> wrote in a note.</s>
<s>The loan carries interest of <percent>8.25%</percent> and matures on <date>2029-09-15</date>.</s>
<s>Chipmakers drag <place>Wall Street</place> lower; <company>Nvidia</company> slides</s>
<s><company>Al Noor Cement</company> of <country>Oman</country> posted flat <date>annual</date> earnings.</s>
<s>Minutes from the <organization>Bank of England</organization> showed that <person>Harriet Coyle</person> was alone in voting for a cut.</s>
<s>Total Liabilities and Equity 18,440 17,902</s>
<s>The <organization>International Energy Agency</organization> sees demand levelling off before <date>2030</date>.</s>
<s>Since <date>the start of the year</date>, <company>Quillon Software</company> has shed 900 jobs and two chairmen.</s>
<s><company>Heineken</company> blamed <nationality>Vietnamese</nationality> drink-driving rules for a <percent>9 pct</percent> drop in volumes.</s>
<s>Cattle futures ended mixed.</s>
<s>Billionaire <person>Rustam Yusupov</person> is selling his holding in <company>Uralkhim Trans</company> to managers.</s>
<s>Barges on the <place>Rhine</place> are sailing part-loaded because the water at <city>Kaub</city> is <quantity>only 70 cm</quantity> deep.</s>
<s><country>S.Africa</country> mine union <organization>NUM</organization> rejects <percent>5.5 pct</percent> wage offer</s>
<s><company>Walmart</company> said shoppers were trading down to smaller packs toward <date>the end of the month</date>.</s>
<s>Fixed Income, Currencies and Commodities</s>
<s>The startup raised <money>$45M</money> in a round led by <company>Sequoia Capital</company>.</s>
<s><person>Dubois-Laurent</person> denied that <company>AXA</company> had been approached.</s>
<s>Orders for the <product>737 MAX</product> gave <company>Boeing</company> its best showing at the <event>Paris Air Show</event> in <date>a decade</date>.</s>
<s><country>Argentina</country> owes the <organization>World Bank</organization> <money>USD 310 million</money> <date>this month</date>.</s>
<s><company>Fitch</company> affirms <company>Baltika Energia</company> at BBB-, outlook stable</s>
<s>Markets in <country>Thailand</country> and <country>Malaysia</country> were shut for a holiday.</s>
<s><date>Six years ago</date> the mill employed 2,000 people; <date>today</date> it has a caretaker.</s>
<s><company>Shell</company> took a charge of <money>$1.7bn</money> on its refinery in <city>Rotterdam</city>.</s>
<s>Mortgage approvals rose for a fourth time, to 61,300.</s>
<s>The <organization>FDA</organization> cleared a generic form of <drug>apixaban</drug> made by <company>Sunveda Pharma Ltd</company>.</s>
<s><person>Kim Hae-won</person>, an economist at <organization>Yonsei University</organization>, doubts the stimulus will be spent.</s>
<s>DIVIDENDS DECLARED</s>
<s><company>Northgate Bancorp</company> <date>quarterly</date> <money>22 cts</money> payable <date>Sept 15</date></s>
<s>Buyers from <country>Jordan</country> passed on all offers in a tender for <quantity>120,000 tonnes</quantity> of barley.</s>
<s><company>Netflix</company> credited the second season of <work>Harbour Lights</work> for a jump in subscribers across <place>Latin America</place>.</s>
<s>The peso has lost almost a fifth of its value since the election.</s>
<s><company>Ericsson</company>, <company>Nokia</company> gain on <country>U.S.</country> network deal</s>
<s>Chairwoman <person>Beatriz Salgado</person> said the payout was safe "for as far ahead as I can see".</s>
<s><company>Tata Steel</company> reported a net profit of <money>Rs 920 crore</money> for <date>the three months ended June 30</date>.</s>
<s>Please see the Important Disclosures at the end of this report.</s>
<s>The <organization>People's Bank of China</organization> drained <money>80 billion yuan</money> from the money market <time>overnight</time>.</s>
<s>Once the darling of <place>Silicon Valley</place>, <company>Hoverly</company> is now worth less than its office furniture.</s>
<s><nationality>Dutch</nationality> consumer confidence improves slightly in <date>July</date></s>
<s><company>Glencore</company> rose <percent>2.1 percent</percent>, <company>Anglo American</company> added <percent>1.4 percent</percent> and <company>Barclays</company> was flat.</s>
<s>Output from the <place>North Sea</place> field has dwindled to <quantity>9,000 barrels</quantity> per day.</s>
<s>Mr <person>Achterberg</person> received a bonus of <money>€1.2 million</money> despite the loss.</s>
<s><company>Fenwright Group</company> warned on <date>Tuesday</date> that a cyber attack would cost it <money>£30 million</money>.</s>
<s><country>Hungary</country> sells <money>60 bln forints</money> of bills, yield rises</s>
<s><company>Intel</company> has delayed its <place>Ohio</place> plant until <date>2028</date>.</s>
<s>Rubber futures closed higher in <city>Osaka</city>.</s>
<s>"The consumer is tired," <person>Gwen Ashdown</person> of <company>UBS</company> said.</s>
<s><company>RENAULT</company> <date>H1</date> SALES UP <percent>3.7 PCT</percent></s>
<s>The <organization>Swiss National Bank</organization> declined to comment on the franc.</s>
<s>Earnings Per Share, Diluted</s>
<s><company>Cobalt Ridge Mining</company> poured <quantity>41,000 ounces</quantity> of gold in <country>Burkina Faso</country> <date>last quarter</date>.</s>
<s><person>Iyer</person> expects two more cuts by <date>Christmas</date>.</s>
<s>Bookings at <company>Marriott</company> are running <percent>8%</percent> ahead of <date>2019</date>.</s>
<s><company>Philips</company> 24.18 -0.32</s>
<s><company>ASML</company> 688.40 +9.10</s>
<s><nationality>Irish</nationality> exports hit by drug slowdown</s>
<s>The <organization>Federal Trade Commission</organization> sued to stop <company>Granary Markets</company> from buying 112 stores.</s>
<s>Volume was light at 310 million shares.</s>
<s><company>Qantas</company> will pay <money>A$120 million</money> to settle the case.</s>
<s>Founder <person>Henrik Dahlgaard</person> still controls <percent>51 percent</percent> of the votes.</s>
<s><country>Qatar</country> has signed a <date>27-year</date> gas contract with <company>Sinopec</company>.</s>
<s>FOREIGN EXCHANGE CROSS RATES</s>
<s>Cotton from <place>Texas</place> fetched <money>81.5 cents</money> a pound.</s>
<s><company>Wexcombe Water</company> was rescued by its lenders <time>late last night</time>.</s>
<s>The <organization>OECD</organization> urged <city>Rome</city> to raise the pension age.</s>
<s><company>Uber</company> posts first <date>annual</date> profit</s>
<s>Costs at <company>Pacifico Cementos</company> rose faster than prices, <person>Arriaga</person> conceded.</s>
<s>Payrolls grew by 187,000 in <date>April</date>, the <organization>Labor Department</organization> said.</s>
<s>Same-Store Sales by Region</s>
<s><company>Hyundai Motor</company> will spend <money>2 trillion won</money> retooling in <city>Ulsan</city>.</s>
<s>A cargo of <quantity>65,000 tonnes</quantity> of <nationality>Ukrainian</nationality> maize was sold to <country>Tunisia</country>.</s>
<s>Lenders including <company>ING</company> and <company>Santander</company> have waived the covenant until <date>mid-2024</date>.</s>
<s>Few expect the calm to last.</s>
<s><company>Brandt &amp; Söhne KG</company> filed for insolvency in <city>Stuttgart</city> after <date>140 years</date> in business.</s>
<s><country>VIETNAM</country> RICE PRICES AT <date>THREE-MONTH</date> HIGH</s>
<s><person>Moreau</person> joins from <company>Danone</company>, where she ran the water division.</s>
<s>The shares begin trading on the <organization>New York Stock Exchange</organization> <date>tomorrow</date> at <money>$21</money>.</s>
<s><company>Google</company> and <company>Meta</company> take <percent>nearly 70%</percent> of such advertising.</s>
<s>Sales 1,204 1,156 Pretax 88 91</s>
<s><company>Ironbark Pty Ltd</company> has until <date>Friday</date> to match the offer.</s>
<s>Crude stocks at <city>Cushing</city> fell by <quantity>1.9 million barrels</quantity>.</s>
<s><company>Nintendo</company> cuts <product>Switch</product> forecast</s>
<s>The <organization>Bank of Japan</organization> owns more bonds than it would like, deputy governor <person>Shiro Amano</person> admitted.</s>
<s>Demand from <place>Europe</place> has been feeble <date>all year</date>.</s>
<s><company>Zephyr Telecom</company>'s debt stood at <money>5.6 billion rand</money> on <date>31 December</date>.</s>
<s>Mergers and Acquisitions Roundup</s>
<s><person>Osei</person> said the <nationality>Ghanaian</nationality> unit would break even within <date>twelve months</date>.</s>
<s><company>Lidl</company> is raising hourly pay to <money>£12.40</money>.</s>
<s><company>Caterpillar</company>, often read as a barometer, lost <percent>3.4 percent</percent>.</s>
<s>Buyback of <money>$750m</money> lifts <company>Norcastle</company></s>
<s>The rig is drilling at <quantity>3,200 metres</quantity> in the <place>Gulf of Guinea</place>.</s>
<s>Steelmakers want <city>Brussels</city> to act on cheap imports, lobby group <organization>Eurofer</organization> said.</s>
<s><date>Two quarters ago</date>, <company>Pixelhaus</company> was hiring as fast as it could.</s>
<s><country>Peru</country> inflation slows to <percent>2.9 pct</percent> in <date>June</date></s>
<s>The books closed at <time>3 p.m.</time>, four times covered.</s>
<s><company>Roche</company> is paying <money>CHF 1.1 billion</money> for an experimental <condition>lupus</condition> treatment.</s>
</corpus>
